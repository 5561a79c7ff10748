# These sources become bitcode, which the pass plugin links into host code.
add_library(WarpwaveOpenMP OBJECT Loops.cpp Tasks.cpp Teams.cpp)
target_compile_options(WarpwaveOpenMP PRIVATE
  -emit-llvm -fno-exceptions -fno-sanitize=all)

set(bitcode ${WARPWAVE_TOOLKIT_DIR}/share/warpwave/bitcode)
file(MAKE_DIRECTORY ${bitcode})
add_custom_command(OUTPUT ${bitcode}/openmp.bc
  DEPENDS WarpwaveOpenMP $<TARGET_OBJECTS:WarpwaveOpenMP>
  COMMAND ${WARPWAVE_LLVM_ROOT}/bin/llvm-link $<TARGET_OBJECTS:WarpwaveOpenMP>
    -o ${bitcode}/openmp.bc
  COMMAND_EXPAND_LISTS VERBATIM)
add_custom_target(openmp-bitcode ALL DEPENDS ${bitcode}/openmp.bc)
install(FILES ${bitcode}/openmp.bc DESTINATION share/warpwave/bitcode)

warpwave_install_files(openmp-header FROM include TO share/warpwave/openmp)
