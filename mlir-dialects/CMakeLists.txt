# libWarpwavePTX.so: the ptx dialect, its importer and its lowering, with the
# parts of MLIR that they need. The pass plugin, warpwave-opt and out-of-tree
# passes all share this one copy of MLIR, which loads much faster than
# libMLIR.so.

include(cmake/AddPTX.cmake)

set(generated ${CMAKE_CURRENT_BINARY_DIR}/include/warpwave/Dialect/PTX)
ptx_tablegen(PTXBase.td PTXDialect dialect)
ptx_tablegen(PTXEnums.td PTXEnums enum)

set(family_table include/warpwave/Dialect/PTX/Families.def)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${family_table})
file(STRINGS ${family_table} families REGEX "^PTX_FAMILY")
list(TRANSFORM families REPLACE "PTX_FAMILY\\(([A-Za-z]+).*" "\\1")
foreach(family IN LISTS families)
  ptx_add_family(${family})
endforeach()
add_custom_target(WarpwavePTXIncGen DEPENDS ${tablegen_outputs})

add_library(WarpwavePTXHeaders INTERFACE)
target_include_directories(WarpwavePTXHeaders INTERFACE include)
target_include_directories(WarpwavePTXHeaders SYSTEM INTERFACE
  ${CMAKE_CURRENT_BINARY_DIR}/include)
target_link_libraries(WarpwavePTXHeaders INTERFACE WarpwaveLLVM)

add_library(WarpwaveTarget OBJECT lib/Target/Target.cpp)
target_precompile_headers(WarpwaveTarget PRIVATE lib/Precompiled.h)
warpwave_use_ptx_headers(WarpwaveTarget)

add_library(WarpwavePTX SHARED
  ${family_sources}
  lib/Conversion/PTXToROCDL/Emitter.cpp
  lib/Conversion/PTXToROCDL/Fragment.cpp
  lib/Conversion/PTXToROCDL/Lanes.cpp
  lib/Conversion/PTXToROCDL/MatrixProduct.cpp
  lib/Conversion/PTXToROCDL/Ordering.cpp
  lib/Conversion/PTXToROCDL/Outline.cpp
  lib/Conversion/PTXToROCDL/PTXToROCDL.cpp
  lib/Conversion/PTXToROCDL/Rounding.cpp
  lib/Dialect/PTX/Assembly.cpp
  lib/Dialect/PTX/Coverage.cpp
  lib/Dialect/PTX/Form.cpp
  lib/Dialect/PTX/Instruction.cpp
  lib/Dialect/PTX/PTXDialect.cpp
  lib/Dialect/PTX/Types.cpp
  lib/Import/BodyBuilder.cpp
  lib/Import/Lexer.cpp
  lib/Import/ParseDeclaration.cpp
  lib/Import/ParseExpression.cpp
  lib/Import/ParseInstruction.cpp
  lib/Import/ParseModule.cpp
  lib/Import/ParseOperand.cpp
  lib/Import/ParseStatement.cpp
  lib/Import/Parser.cpp
  lib/Translation/Translation.cpp)
warpwave_use_ptx_headers(WarpwavePTX)
add_dependencies(WarpwavePTX WarpwavePTXIncGen)

# Out-of-tree passes may use all of these libraries, not only what we do.
set(exported_mlir MLIRAnalysis MLIRIR MLIRLLVMDialect MLIRParser MLIRPass
  MLIRPluginsLib MLIRSupport MLIRTransformUtils)
list(TRANSFORM exported_mlir REPLACE ".+" "$<TARGET_FILE:\\0>"
  OUTPUT_VARIABLE exported_archives)
target_link_libraries(WarpwavePTX PRIVATE
  WarpwaveTarget
  "$<LINK_LIBRARY:WHOLE_ARCHIVE,${exported_archives}>"
  ${exported_mlir}
  MLIRBuiltinToLLVMIRTranslation
  MLIRLLVMToLLVMIRTranslation
  MLIRROCDLToLLVMIRTranslation
  MLIRTargetLLVMIRImport
  MLIRTransforms)
# Binding symbols at link time saves every compile their look-up.
target_link_options(WarpwavePTX PRIVATE -Wl,-Bsymbolic -Wl,-z,defs)
warpwave_install_target(WarpwavePTX lib64/warpwave)

# The CMake package, for out-of-tree passes.
list(FILTER tablegen_outputs INCLUDE REGEX "\\.h\\.inc$")
list(TRANSFORM tablegen_outputs REPLACE ".*/" "")
list(TRANSFORM families APPEND Ops.h OUTPUT_VARIABLE family_headers)
warpwave_install_files(ptx-generated-headers FROM ${generated}
  TO lib64/warpwave/include/warpwave/Dialect/PTX
  FILES ${tablegen_outputs} ${family_headers})
add_dependencies(ptx-generated-headers WarpwavePTXIncGen)
warpwave_install_files(ptx-headers FROM include TO lib64/warpwave/include)
warpwave_install_files(ptx-package FROM cmake TO lib64/cmake/WarpwavePTX
  FILES WarpwavePTXConfig.cmake)

add_subdirectory(fuzzer EXCLUDE_FROM_ALL)
