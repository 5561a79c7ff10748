set(jumps warpwave/random/jumps.h)
file(MAKE_DIRECTORY ${generated}/include/warpwave/random)
add_custom_command(OUTPUT ${generated}/include/${jumps} DEPENDS jumps.py
  COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/jumps.py
    ${generated}/include/${jumps}
  COMMENT "Computing cuRAND's skip-ahead tables" VERBATIM)
warpwave_install_files(curand-jumps FROM ${generated}/include TO include FILES ${jumps})

# Warpwave's own nvcc compiles the kernels, and their text becomes a string.
file(CONFIGURE OUTPUT Start.txt CONTENT
  "#include \"curand/Library.h\"\nconst char warpwave::curand::KernelText[] = R\"ptx(")
file(CONFIGURE OUTPUT End.txt CONTENT ")ptx\";\n")
file(GLOB headers ${WARPWAVE_SOURCE_DIR}/device-libs/include/warpwave/random/*.h)
add_custom_command(OUTPUT KernelText.cpp DEPENDS Kernels.cu Fill.h jumps.py ${headers}
  COMMAND nvcc -ptx -std=c++17 ${CMAKE_CURRENT_SOURCE_DIR}/Kernels.cu -o Kernels.ptx
  COMMAND ${CMAKE_COMMAND} -E cat Start.txt Kernels.ptx End.txt > KernelText.cpp
  COMMENT "Compiling cuRAND's kernels" VERBATIM)

warpwave_add_math_library(curand 10 Generator.cpp KernelText.cpp)
add_dependencies(curand-objects curand-jumps cuda-headers forwarding-headers
  warpwave-cfg WarpwaveClang WarpwavePasses)
