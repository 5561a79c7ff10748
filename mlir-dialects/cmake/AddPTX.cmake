# Runs mlir-tblgen's `kind` generators (dialect, enum or op) on `source`, and
# appends `stem`.h.inc and `stem`.cpp.inc to `tablegen_outputs`.
function(ptx_tablegen source stem kind)
  set(include ${CMAKE_CURRENT_SOURCE_DIR}/include)
  set(input ${include}/warpwave/Dialect/PTX/${source})
  set(parts decls defs)
  set(suffixes h cpp)
  foreach(part suffix IN ZIP_LISTS parts suffixes)
    set(output ${generated}/${stem}.${suffix}.inc)
    add_custom_command(OUTPUT ${output} DEPENDS ${input} DEPFILE ${output}.d
      COMMAND mlir-tblgen -gen-${kind}-${part} ${input} -I${include}
        -I${WARPWAVE_LLVM_ROOT}/include --write-if-changed
        -o ${output} -d ${output}.d
      COMMENT "Generating ${stem}.${suffix}.inc" VERBATIM)
    list(APPEND tablegen_outputs ${output})
  endforeach()
  set(tablegen_outputs ${tablegen_outputs} PARENT_SCOPE)
endfunction()

# Generates a family's header and op classes, and appends them and its lowering
# to `family_sources`. Families share no generated file, so an edit to one does
# not rebuild the others.
macro(ptx_add_family family)
  set(enums include/warpwave/Dialect/PTX/${family}Enums.td)
  if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${enums})
    ptx_tablegen(${family}Enums.td ${family}Enums enum)
  endif()
  ptx_tablegen(${family}Ops.td ${family}Ops op)
  configure_file(lib/Dialect/PTX/Family.h.in ${generated}/${family}Ops.h)
  configure_file(lib/Dialect/PTX/Family.cpp.in ${family}Ops.cpp)
  list(APPEND family_sources ${CMAKE_CURRENT_BINARY_DIR}/${family}Ops.cpp
    lib/Conversion/PTXToROCDL/${family}.cpp)
endmacro()

# Compiles `target` against the dialect with the one precompiled header, which
# needs the same options everywhere. Nearly all the run time is spent inside
# MLIR and LLVM, so -O2 would only slow the build.
function(warpwave_use_ptx_headers target)
  set_target_properties(${target} PROPERTIES
    CXX_VISIBILITY_PRESET default
    DEFINE_SYMBOL ""
    POSITION_INDEPENDENT_CODE OFF)
  target_compile_options(${target} PRIVATE -fPIC $<$<CONFIG:Release>:-O1>)
  target_link_libraries(${target} PRIVATE WarpwavePTXHeaders)
  if(NOT target STREQUAL WarpwaveTarget)
    target_precompile_headers(${target} REUSE_FROM WarpwaveTarget)
  endif()
endfunction()
