add_subdirectory(openmp)

include_directories(. ${CMAKE_CURRENT_BINARY_DIR})
include_directories(SYSTEM ${WARPWAVE_SOURCE_DIR}/device-libs/include)
# Programs call these libraries from their own static destructors.
add_compile_options(-fc++-static-destructors=thread-local -fno-strict-aliasing)

# Adds a shared library that exports what the version script in `folder` lists.
function(warpwave_add_shim_library target folder version)
  add_library(${target} SHARED ${ARGN})
  set(exports ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/exports.map)
  set_target_properties(${target} PROPERTIES SOVERSION ${version}
    LINK_DEPENDS ${exports} BUILD_WITH_INSTALL_RPATH ON INSTALL_RPATH $ORIGIN)
  target_link_options(${target} PRIVATE
    LINKER:--version-script=${exports},-z,nodelete,--as-needed)
  warpwave_install_target(${target} lib64)
endfunction()

file(GLOB tables CONFIGURE_DEPENDS api/*.*
  ${WARPWAVE_SOURCE_DIR}/device-libs/include/warpwave/extensions.h
  ${WARPWAVE_SOURCE_DIR}/device-libs/include/warpwave/driver/*.h
  ${WARPWAVE_SOURCE_DIR}/device-libs/include/warpwave/runtime/*.h)
add_custom_command(OUTPUT EntryPoints.cpp Front.cpp ErrorTexts.inc
  COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/api/generate.py .
  DEPENDS ${tables} COMMENT "Generating the API's entry points" VERBATIM)
add_custom_target(WarpwaveEntryPoints DEPENDS ErrorTexts.inc)

add_library(WarpwaveShimSupport OBJECT support/Toolkit.cpp)

add_library(WarpwaveCacheFolder OBJECT support/CacheFolder.cpp)
target_include_directories(WarpwaveCacheFolder INTERFACE .)
target_include_directories(WarpwaveCacheFolder SYSTEM PRIVATE ${WARPWAVE_LLVM_ROOT}/include)

warpwave_add_shim_library(cuda core 1
  core/Array.cpp
  core/Capture.cpp
  core/CodeObject.cpp
  core/Context.cpp
  core/Copy.cpp
  core/Device.cpp
  core/DeviceAttributes.cpp
  core/DiskCache.cpp
  core/Entry.cpp
  core/Error.cpp
  core/Executable.cpp
  core/Graph.cpp
  core/Hip.cpp
  core/Jit.cpp
  core/Launch.cpp
  core/ManagedMemory.cpp
  core/Memory.cpp
  core/Module.cpp
  core/NodeParameters.cpp
  core/Object.cpp
  core/Pool.cpp
  core/Registry.cpp
  core/Stream.cpp
  core/Texture.cpp
  core/VirtualMemory.cpp
  core/Work.cpp
  EntryPoints.cpp)
target_include_directories(cuda PRIVATE
  ${WARPWAVE_SOURCE_DIR}/device-libs/lib ${WARPWAVE_SOURCE_DIR}/plugins/llvm)
target_include_directories(cuda SYSTEM PRIVATE
  ${WARPWAVE_LLVM_ROOT}/include ${WARPWAVE_HIP_ROOT}/include)
target_compile_definitions(cuda PRIVATE WARPWAVE_VERSION="${PROJECT_VERSION}")
target_precompile_headers(cuda PRIVATE <algorithm> <atomic> <filesystem>
  <functional> <map> <memory> <mutex> <optional> <set> <span> <thread> <variant>)
# The few parts of LLVM that it uses are linked in, and hidden.
target_link_libraries(cuda PRIVATE WarpwaveShimSupport WarpwaveCacheFolder
  $<TARGET_FILE:LLVMObject> $<TARGET_FILE:LLVMBinaryFormat>
  $<TARGET_FILE:LLVMSupport> $<TARGET_FILE:LLVMDemangle>)

warpwave_add_shim_library(cudart cudart 13 cudart/Loader.cpp Front.cpp)
set_target_properties(cudart PROPERTIES CXX_VISIBILITY_PRESET default)
add_library(cudart_static STATIC cudart/Loader.cpp Front.cpp)
warpwave_install_target(cudart_static lib64)
foreach(target cudart cudart_static)
  target_compile_options(${target} PRIVATE -fno-exceptions)
  target_compile_definitions(${target} PRIVATE
    WARPWAVE_TOOLKIT_DIR="${WARPWAVE_TOOLKIT_DIR}"
    WARPWAVE_INSTALL_PREFIX="${CMAKE_INSTALL_PREFIX}")
endforeach()
foreach(target cuda cudart cudart_static)
  add_dependencies(${target} WarpwaveEntryPoints)
endforeach()

warpwave_add_shim_library(nvrtc nvrtc 13
  nvrtc/EntryPoints.cpp nvrtc/Options.cpp nvrtc/Program.cpp)
target_link_libraries(nvrtc PRIVATE WarpwaveShimSupport WarpwaveLLVM)

warpwave_add_shim_library(nvidia-ml nvml 1 nvml/Nvml.cpp)
target_link_libraries(nvidia-ml PRIVATE WarpwaveShimSupport cuda)

# Build systems link these two, which have nothing to hold here.
foreach(name libcudadevrt.a libculibos.a)
  file(CONFIGURE OUTPUT ${WARPWAVE_TOOLKIT_DIR}/lib64/${name} CONTENT "!<arch>\n")
  install(FILES ${WARPWAVE_TOOLKIT_DIR}/lib64/${name} DESTINATION lib64)
endforeach()

# NVIDIA's toolkit has stubs of the libraries that come with its driver.
file(MAKE_DIRECTORY ${WARPWAVE_TOOLKIT_DIR}/lib64/stubs)
foreach(name libcuda.so libnvidia-ml.so)
  file(CREATE_LINK ../${name} ${WARPWAVE_TOOLKIT_DIR}/lib64/stubs/${name} SYMBOLIC)
endforeach()
install(DIRECTORY ${WARPWAVE_TOOLKIT_DIR}/lib64/stubs DESTINATION lib64)

add_subdirectory(math)
