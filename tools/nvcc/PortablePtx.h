//===- PortablePtx.h - The output of -ptx -----------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Programs treat PTX as text that runs on any GPU. Warpwave's is a PTX header,
// then the front end's LLVM bitcode, which names no chip yet, compressed with
// zlib and written in Base64:
//
//   .version 9.0
//   .target sm_86
//   .address_size 64
//   .warpwave FORMAT, UNCOMPRESSED-SIZE
//   BASE64...
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_TOOLS_NVCC_PORTABLEPTX_H
#define WARPWAVE_TOOLS_NVCC_PORTABLEPTX_H

#include "llvm/Support/Error.h"

namespace warpwave::nvcc {

void writePortablePtx(llvm::StringRef Bitcode, unsigned Architecture,
                      llvm::raw_ostream &OS);

bool isPortablePtx(llvm::StringRef Text);

/// Writes the bitcode of \p Text, made ready for \p Chip.
llvm::Error decodePortablePtx(llvm::StringRef Text, llvm::StringRef Chip,
                              llvm::raw_ostream &OS);

/// The number in the .target directive of any PTX, if there is one.
std::optional<unsigned> findPtxArchitecture(llvm::StringRef Text);

} // namespace warpwave::nvcc

#endif // WARPWAVE_TOOLS_NVCC_PORTABLEPTX_H
