set(LLVM_TABLEGEN_EXE ${WARPWAVE_LLVM_ROOT}/bin/llvm-tblgen)
set(LLVM_TARGET_DEFINITIONS Options.td)
tablegen(LLVM Options.inc -gen-opt-parser-defs -I${WARPWAVE_LLVM_ROOT}/include)

add_executable(nvcc
  ClangCommands.cpp
  CommandLine.cpp
  Compilation.cpp
  DeviceImage.cpp
  DeviceLinker.cpp
  Driver.cpp
  HostOptions.cpp
  HostTools.cpp
  LaunchLists.cpp
  Main.cpp
  MakeRule.cpp
  PortablePtx.cpp
  Prelude.cpp
  Runner.cpp
  SourceCompiler.cpp
  Targets.cpp
  ${TABLEGEN_OUTPUT}
)
target_include_directories(nvcc SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(nvcc PRIVATE
  ${WARPWAVE_LLVM_ROOT}/lib/libclangOptions.a WarpwaveToolSupport WarpwaveCacheFolder)
warpwave_use_tool_headers(nvcc)
warpwave_install_target(nvcc bin)

# CUDA_BIN_PATH names the toolkit, as FindCUDA has it, but programs that compile
# kernels as they run look for nvcc directly in that folder.
file(CREATE_LINK bin/nvcc ${WARPWAVE_TOOLKIT_DIR}/nvcc SYMBOLIC)
install(FILES ${WARPWAVE_TOOLKIT_DIR}/nvcc DESTINATION .)

# Meson and some Makefiles look under targets/, as in NVIDIA's layout.
set(host_target ${WARPWAVE_TOOLKIT_DIR}/targets/${CMAKE_SYSTEM_PROCESSOR}-linux)
file(MAKE_DIRECTORY ${host_target})
file(CREATE_LINK ../../include ${host_target}/include SYMBOLIC)
file(CREATE_LINK ../../lib64 ${host_target}/lib SYMBOLIC)
install(DIRECTORY ${host_target} DESTINATION targets)
