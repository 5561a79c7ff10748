# CUDA's math libraries. README.md describes their tables.

set(generated ${CMAKE_CURRENT_BINARY_DIR})
include_directories(.)
include_directories(SYSTEM ${generated} ${generated}/include ${WARPWAVE_LLVM_ROOT}/include)
# exports.map decides what the shared libraries show.
set(CMAKE_CXX_VISIBILITY_PRESET default)

add_library(WarpwaveMathSupport OBJECT Support.cpp ../core/Error.cpp)

# Adds libNAME.so and libNAME_static.a, from object files.
function(warpwave_link_math_library name version)
  set(exports ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/exports.map)
  add_library(${name} SHARED ${ARGN})
  set_target_properties(${name} PROPERTIES SOVERSION ${version}
    LINK_DEPENDS ${exports} BUILD_WITH_INSTALL_RPATH ON INSTALL_RPATH $ORIGIN)
  target_link_options(${name} PRIVATE
    LINKER:--version-script=${exports},-z,nodelete,-z,defs,--as-needed)
  target_link_libraries(${name} PRIVATE cudart_static)
  add_library(${name}_static STATIC ${ARGN})
  warpwave_install_target(${name} lib64)
  warpwave_install_target(${name}_static lib64)
endfunction()

# Adds the library whose tables are in the current folder. The target
# NAME-objects compiles its sources.
function(warpwave_add_math_library name version)
  set(math ${CMAKE_CURRENT_FUNCTION_LIST_DIR})
  set(header warpwave/math/${name}.h)
  file(GLOB tables CONFIGURE_DEPENDS ${math}/*.py ${math}/*/*.api)
  add_custom_command(OUTPUT EntryPoints.cpp Rocm.h ${generated}/include/${header}
    COMMAND Python3::Interpreter -B ${math}/generate_math.py ${name} ${generated}
    DEPENDS ${tables} COMMENT "Generating the entry points of ${name}" VERBATIM)
  warpwave_install_files(${name}-header FROM ${generated}/include TO include
    FILES ${header})

  add_library(${name}-objects OBJECT ${ARGN} EntryPoints.cpp Rocm.h)
  add_dependencies(${name}-objects ${name}-header)
  warpwave_link_math_library(${name} ${version} $<TARGET_OBJECTS:${name}-objects>
    $<TARGET_OBJECTS:WarpwaveMathSupport> $<TARGET_OBJECTS:WarpwaveShimSupport>)
endfunction()

file(GLOB libraries CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(file IN LISTS libraries)
  cmake_path(GET file PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()
