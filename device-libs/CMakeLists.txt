# The CUDA headers, the device library, and the packages that they build on.

set(bitcode_folder share/warpwave/bitcode)

warpwave_install_files(cuda-headers FROM include TO include)

# Headers that programs include by name, though another has all their content.
function(warpwave_forward_headers target)
  foreach(header IN LISTS ARGN)
    file(CONFIGURE OUTPUT "forwarding/${header}" CONTENT "#include <${target}>\n")
  endforeach()
endfunction()
warpwave_forward_headers(cuda_runtime.h
  common_functions.h device_atomic_functions.h device_double_functions.h
  device_functions.h math_functions.h sm_20_atomic_functions.h
  sm_20_intrinsics.h sm_30_intrinsics.h sm_32_atomic_functions.h
  sm_32_intrinsics.h sm_35_atomic_functions.h sm_35_intrinsics.h
  sm_60_atomic_functions.h sm_61_intrinsics.h surface_indirect_functions.h
  texture_indirect_functions.h crt/common_functions.h crt/device_functions.h
  crt/math_functions.h)
warpwave_forward_headers(crt/host_defines.h
  host_config.h host_defines.h crt/host_config.h)
warpwave_forward_headers(cuda_fp16.h cuda_fp16.hpp)
warpwave_forward_headers(cuda_bf16.h cuda_bf16.hpp)
warpwave_forward_headers(cuda_fp8.h cuda_fp8.hpp)
warpwave_forward_headers(cuda_awbarrier_primitives.h cuda_awbarrier_helpers.h)
warpwave_forward_headers(cuda_pipeline_primitives.h cuda_pipeline_helpers.h)
warpwave_forward_headers(mma.h crt/mma.h)
warpwave_forward_headers(curand_kernel.h
  curand_discrete.h curand_discrete2.h curand_globals.h curand_lognormal.h
  curand_mrg32k3a.h curand_normal.h curand_philox4x32_x.h curand_poisson.h
  curand_uniform.h)
warpwave_forward_headers(cusparse.h cusparse_v2.h)
warpwave_install_files(forwarding-headers
  FROM "${CMAKE_CURRENT_BINARY_DIR}/forwarding" TO include)

warpwave_install_files(rocm-device-libs FROM "${WARPWAVE_DEVICE_LIBS_DIR}"
  TO ${bitcode_folder} FILES ocml.bc ockl.bc)
find_path(WARPWAVE_DEVICE_LIBS_LICENSE_DIR LICENSE.TXT REQUIRED NO_DEFAULT_PATH
  HINTS "${WARPWAVE_DEVICE_LIBS_DIR}/../.." "${WARPWAVE_DEVICE_LIBS_DIR}/../../.."
  PATH_SUFFIXES share/doc/ROCm-Device-Libs share/doc/rocm-device-libs)
warpwave_install_files(rocm-device-libs-license
  FROM "${WARPWAVE_DEVICE_LIBS_LICENSE_DIR}"
  TO share/doc/ROCm-Device-Libs FILES LICENSE.TXT)

# CCCL has too many files for a build rule each. Its CMake packages look for
# the headers in include/cccl by themselves.
function(warpwave_install_cccl from to)
  file(COPY "${WARPWAVE_CCCL_ROOT}/${from}/"
    DESTINATION "${WARPWAVE_TOOLKIT_DIR}/${to}")
  install(DIRECTORY "${WARPWAVE_CCCL_ROOT}/${from}/" DESTINATION ${to})
endfunction()
warpwave_install_cccl(include include/cccl)
warpwave_install_cccl(lib/cmake lib64/cmake)

# warpwave.bc names no chip, so that it links into code for any of them.
set(llvm_bin "${WARPWAVE_LLVM_ROOT}/bin")
file(GLOB_RECURSE sources CONFIGURE_DEPENDS
  RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}/lib" lib/*.cpp)
foreach(source IN LISTS sources)
  string(REPLACE "/" "-" module "${source}.bc")
  add_custom_command(OUTPUT ${module}
    DEPENDS lib/${source} lib/flags.cfg DEPFILE ${module}.d
    COMMAND ${llvm_bin}/clang++
      --config=${CMAKE_CURRENT_SOURCE_DIR}/lib/flags.cfg -O2 -emit-llvm
      -MD -c ${CMAKE_CURRENT_SOURCE_DIR}/lib/${source} -o ${module}
      -MF ${module}.d
    COMMENT "Building device library module ${source}" VERBATIM)
  list(APPEND modules ${module})
endforeach()

set(library "${WARPWAVE_TOOLKIT_DIR}/${bitcode_folder}/warpwave.bc")
file(MAKE_DIRECTORY "${WARPWAVE_TOOLKIT_DIR}/${bitcode_folder}")
add_custom_command(OUTPUT "${library}" DEPENDS ${modules}
  COMMAND ${llvm_bin}/llvm-link ${modules} -o "${library}"
  COMMENT "Linking warpwave.bc" VERBATIM)
add_custom_target(device-library ALL DEPENDS "${library}")
install(FILES "${library}" DESTINATION ${bitcode_folder})
