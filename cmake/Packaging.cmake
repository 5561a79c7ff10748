# `cpack` in the build folder makes a .deb and a tarball of the toolkit.

install(FILES LICENSE README.md DESTINATION share/doc/warpwave)
install(DIRECTORY docs DESTINATION share/doc/warpwave)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_NAME warpwave)
set(CPACK_PACKAGE_CONTACT "The Warpwave project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "CUDA toolkit for AMD GPUs")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_PROJECT_CONFIG_FILE ${CMAKE_CURRENT_LIST_DIR}/PackageKinds.cmake)
set(CPACK_THREADS 0)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_DEPENDS
  "clang-22 (>= 1:${LLVM_PACKAGE_VERSION}~), lld-22, llvm-22, g++, patchelf")

include(CPack)
