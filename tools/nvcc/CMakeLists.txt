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
  Main.cpp
  MakeRule.cpp
  PortablePtx.cpp
  Runner.cpp
  SourceCompiler.cpp
  Targets.cpp
  ${TABLEGEN_OUTPUT}
)
target_include_directories(nvcc SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(nvcc PRIVATE
  ${WARPWAVE_LLVM_ROOT}/lib/libclangOptions.a WarpwaveToolSupport)
warpwave_use_tool_headers(nvcc)
warpwave_install_target(nvcc bin)
