# Defines Warpwave::PTX: the ptx dialect, with the copy of MLIR that nvcc and
# warpwave-opt use. A pass plugin links this target and no MLIR library.

include(CMakeFindDependencyMacro)
find_dependency(LLVM 22.1 CONFIG HINTS /usr/lib/llvm-22)

if(NOT TARGET Warpwave::PTX)
  cmake_path(SET _warpwave_folder NORMALIZE "${CMAKE_CURRENT_LIST_DIR}/../../warpwave")
  add_library(Warpwave::PTX SHARED IMPORTED)
  set_target_properties(Warpwave::PTX PROPERTIES
    IMPORTED_LOCATION "${_warpwave_folder}/libWarpwavePTX.so"
    INTERFACE_COMPILE_FEATURES cxx_std_20
    INTERFACE_INCLUDE_DIRECTORIES "${_warpwave_folder}/include;${LLVM_INCLUDE_DIRS}"
    INTERFACE_LINK_LIBRARIES LLVM)
  unset(_warpwave_folder)
endif()
