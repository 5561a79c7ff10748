add_library(WarpwaveAbiPasses STATIC
  BuiltinVariables.cpp
  CudaArch.cpp
  DeviceLibraries.cpp
  HostCalls.cpp
  LibraryCalls.cpp
  OpenMP.cpp
  SplitGrids.cpp
  Toolkit.cpp
)
target_link_libraries(WarpwaveAbiPasses PRIVATE WarpwaveLLVM ${CMAKE_DL_LIBS})
target_precompile_headers(WarpwaveAbiPasses PRIVATE
  <llvm/IR/IRBuilder.h> <llvm/IR/Module.h> <llvm/IR/PassManager.h>)
