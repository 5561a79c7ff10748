//===- Lambdas.h - Rules for extended lambdas -------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_PLUGINS_CLANG_CHECKS_LAMBDAS_H
#define WARPWAVE_PLUGINS_CLANG_CHECKS_LAMBDAS_H

#include "Dialect.h"

namespace warpwave {

/// Checks the annotations of a lambda, before its body.
void checkLambdaDeclaration(Dialect &D, const clang::CXXMethodDecl &Call);

/// Checks the place and the captures of \p Closure, if it is an extended
/// lambda.
void checkExtendedLambda(Dialect &D, const clang::CXXRecordDecl &Closure);

/// Numbers the extended lambdas among \p Closures apart from all others. Their
/// names, and those of kernels, then agree between host and device even if
/// __CUDA_ARCH__ hides some other lambda from one side.
void numberExtendedLambdas(llvm::ArrayRef<clang::CXXRecordDecl *> Closures);

/// If \p Class is an instance of the prelude's __warpwave_closure, fills in the
/// answers of the __nv_is_extended_* traits.
void answerLambdaTraits(clang::ClassTemplateSpecializationDecl &Class);

} // namespace warpwave

#endif // WARPWAVE_PLUGINS_CLANG_CHECKS_LAMBDAS_H
