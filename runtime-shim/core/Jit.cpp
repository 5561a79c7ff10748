//===- Jit.cpp - Compiling PTX at run time --------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "core/Jit.h"

#include "core/CodeObject.h"
#include "core/Context.h"
#include "core/DiskCache.h"
#include "support/Toolkit.h"

#include <cstring>

using namespace warpwave;
namespace fs = std::filesystem;

JitOptions::JitOptions(unsigned Count, const CUjit_option *Given, void **Values)
    : Values(Values) {
  require(!Count || (Given && Values), "the options are null");
  Keys.assign(Given, Given + Count);
  for (CUjit_option Key : Keys)
    require(unsigned(Key) < CU_JIT_NUM_OPTIONS, "there is no such option");
}

void **JitOptions::valueOf(CUjit_option Key) const {
  auto Found = std::ranges::find(Keys, Key);
  return Found == Keys.end() ? nullptr : Values + (Found - Keys.begin());
}

bool JitOptions::wants(CUjit_option Key) const {
  void **Value = valueOf(Key);
  return Value && unsigned(reinterpret_cast<uintptr_t>(*Value));
}

void JitOptions::report(bool Succeeded, const std::string &Log,
                        float Milliseconds) const {
  auto Write = [&](CUjit_option BufferKey, CUjit_option SizeKey,
                   const std::string &Text) {
    void **Buffer = valueOf(BufferKey), **Size = valueOf(SizeKey);
    if (!Buffer || !*Buffer || !wants(SizeKey))
      return;
    giveText(static_cast<char *>(*Buffer),
             unsigned(reinterpret_cast<uintptr_t>(*Size)), Text);
    *Size = reinterpret_cast<void *>(strlen(static_cast<char *>(*Buffer)));
  };
  Write(CU_JIT_INFO_LOG_BUFFER, CU_JIT_INFO_LOG_BUFFER_SIZE_BYTES,
        Succeeded ? Log : "");
  Write(CU_JIT_ERROR_LOG_BUFFER, CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES,
        Succeeded ? "" : Log);
  if (void **Time = valueOf(CU_JIT_WALL_TIME))
    memcpy(static_cast<void *>(Time), &Milliseconds, sizeof Milliseconds);
}

/// Changes whenever a part of the compiler does, also between releases.
static std::string compilerIdentity() {
  std::string Identity = WARPWAVE_VERSION;
  for (const char *Part :
       {"bin/nvcc", "bin/warpwave-opt", "lib64/warpwave/WarpwavePasses.so",
        "share/warpwave/bitcode/warpwave.bc",
        "share/warpwave/bitcode/ocml.bc"}) {
    std::error_code Ignored;
    fs::path File = toolkitFolder() / Part;
    Identity +=
        ' ' + std::to_string(fs::file_size(File, Ignored)) + '@' +
        std::to_string(
            fs::last_write_time(File, Ignored).time_since_epoch().count());
  }
  return Identity;
}

static CompilerResult runOnPtx(std::vector<std::string> Arguments,
                               const std::vector<std::string> &Inputs) try {
  ScratchFolder Scratch;
  for (size_t Index = 0; Index < Inputs.size(); ++Index)
    Arguments.push_back(
        Scratch.write("input" + std::to_string(Index) + ".ptx", Inputs[Index]));
  return runCompiler(Arguments, Scratch);
} catch (const std::system_error &Problem) {
  failAloud(cudaErrorJitCompilerNotFound, "PTX cannot be compiled: %s",
            Problem.what());
}

std::string warpwave::compilePtx(const std::vector<std::string> &Inputs,
                                 const Device &Gpu, const JitOptions &Options) {
  auto Start = std::chrono::steady_clock::now();
  std::vector<std::string> Arguments = {"-cubin", "--split-grids",
                                        "--offload-arch=" + Gpu.Chip};
  if (Options.wants(CU_JIT_GENERATE_LINE_INFO))
    Arguments.push_back("-lineinfo");

  std::vector<std::string> Key = Arguments;
  Key.push_back(compilerIdentity());
  Key.push_back(environment("NVCC_PREPEND_FLAGS") + ' ' +
                environment("NVCC_APPEND_FLAGS"));
  Key.insert(Key.end(), Inputs.begin(), Inputs.end());
  CacheEntry Entry(Key);
  CompilerResult Result = {true, "", Entry.read()};
  if (Result.Output.empty()) {
    Result = runOnPtx(Arguments, Inputs);
    if (Result.Succeeded)
      Entry.write(Result.Output);
  }
  Options.report(Result.Succeeded, Result.Log,
                 std::chrono::duration<float, std::milli>(
                     std::chrono::steady_clock::now() - Start)
                     .count());
  require(Result.Succeeded, cudaErrorInvalidPtx, Result.Log.c_str());
  return Result.Output;
}

std::string warpwave::readImageFile(const char *Path) try {
  require(Path, "the path is null");
  return readFile(Path);
} catch (const std::system_error &Problem) {
  fail(cudaErrorFileNotFound, "%s", Problem.what());
}

Linker::Linker(const JitOptions &Options)
    : Options(Options), Gpu(currentContext().Gpu) {}

void Linker::add(CUjitInputType Type, std::string_view Input) {
  require(Input.data() && !Input.empty() &&
              unsigned(Type) < CU_JIT_NUM_INPUT_TYPES,
          "the input is empty or of no known type");
  bool IsImage = Type == CU_JIT_INPUT_CUBIN || Type == CU_JIT_INPUT_FATBINARY;
  // What NVRTC gives as a cubin is PTX.
  if (IsImage && isText(Input))
    return add(CU_JIT_INPUT_PTX, Input);
  if (!Linked.empty() ||
      (Type != CU_JIT_INPUT_PTX && (!IsImage || !Texts.empty())))
    failAloud(cudaErrorNotSupported, "only PTX can be linked at run time: "
                                     "machine code has to be the only input");
  if (IsImage)
    Linked = selectCodeObject(Input, Gpu.Identity.Target).Bytes;
  else
    Texts.emplace_back(Input.substr(0, Input.find('\0')));
}

const std::string &Linker::complete() {
  require(!Linked.empty() || !Texts.empty(), "there is nothing to link");
  if (Linked.empty())
    Linked = compilePtx(Texts, Gpu, Options);
  return Linked;
}
