# Settings that every component shares.

cmake_path(GET CMAKE_CURRENT_LIST_DIR PARENT_PATH WARPWAVE_SOURCE_DIR)
set(WARPWAVE_TOOLKIT_DIR "${CMAKE_BINARY_DIR}" CACHE PATH
  "Where the build assembles the toolkit: bin/, include/, lib64/ and share/")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_BUILD_RPATH_USE_ORIGIN ON)
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")

add_compile_options(-Wall -Wextra -Wno-unused-parameter
  -Wno-missing-field-initializers -ffunction-sections -fdata-sections)
# Without a time stamp, ccache can reuse a precompiled header.
add_compile_options("SHELL:-Xclang -fno-pch-timestamp")
add_link_options(-fuse-ld=lld -Wl,--gc-sections)

set(WARPWAVE_SANITIZER "" CACHE STRING "Value for -fsanitize=, if any")
if(WARPWAVE_SANITIZER)
  add_compile_options(-g -fsanitize=${WARPWAVE_SANITIZER})
  add_link_options(-fsanitize=${WARPWAVE_SANITIZER})
endif()

include(${CMAKE_CURRENT_LIST_DIR}/Dependencies.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/Toolkit.cmake)

# Each benchmark and each program that a test needs adds itself to one of these.
add_custom_target(benchmarks)
add_custom_target(test-programs)
