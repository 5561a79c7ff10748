# Finds what scripts/setup installs. The user's own ROCm comes first.

set(WARPWAVE_LLVM_ROOT /usr/lib/llvm-22 CACHE PATH "Prefix of LLVM 22")
find_package(LLVM 22.1 REQUIRED CONFIG HINTS ${WARPWAVE_LLVM_ROOT})
find_package(MLIR REQUIRED CONFIG HINTS ${WARPWAVE_LLVM_ROOT} NO_DEFAULT_PATH)
find_package(Python3 REQUIRED COMPONENTS Interpreter)
find_package(Threads REQUIRED)
list(APPEND CMAKE_MODULE_PATH ${LLVM_CMAKE_DIR} ${MLIR_CMAKE_DIR})
include(TableGen)

# The headers of LLVM, MLIR and Clang, with the shared libLLVM.
add_library(WarpwaveLLVM INTERFACE)
target_include_directories(WarpwaveLLVM SYSTEM INTERFACE
  ${WARPWAVE_LLVM_ROOT}/include)
target_link_libraries(WarpwaveLLVM INTERFACE LLVM)

if(DEFINED ENV{XDG_CACHE_HOME})
  set(WARPWAVE_DOWNLOADS "$ENV{XDG_CACHE_HOME}/warpwave")
else()
  set(WARPWAVE_DOWNLOADS "$ENV{HOME}/.cache/warpwave")
endif()

find_path(WARPWAVE_HIP_ROOT include/hsa/hsa_ext_amd.h REQUIRED NO_DEFAULT_PATH
  HINTS ENV ROCM_PATH /opt/rocm ${WARPWAVE_DOWNLOADS}/hip
  DOC "Prefix of the HIP runtime and the HSA headers")
find_path(WARPWAVE_DEVICE_LIBS_DIR ocml.bc REQUIRED NO_DEFAULT_PATH
  HINTS ENV ROCM_PATH /opt/rocm ${WARPWAVE_DOWNLOADS}/device-libs
  PATH_SUFFIXES amdgcn/bitcode lib/amdgcn/bitcode
  DOC "Folder of ROCm's device libraries")
find_path(WARPWAVE_CCCL_ROOT include/thrust/version.h REQUIRED NO_DEFAULT_PATH
  HINTS ${WARPWAVE_DOWNLOADS}/cccl
  DOC "Prefix of Thrust, CUB and libcu++")
