//===- Module.h - Device code, loaded and not yet loaded --------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A library is an image for any device, and a module is its code on one device.
// Their entry points are kernels and functions. A program's fat binaries are
// libraries, which are loaded on a device when it first needs them.
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_RUNTIME_SHIM_CORE_MODULE_H
#define WARPWAVE_RUNTIME_SHIM_CORE_MODULE_H

#include "core/CodeObject.h"
#include "core/Context.h"
#include "core/Jit.h"

namespace warpwave {

struct Kernel;
struct Library;
struct Module;

/// A code object in HIP's hands.
struct LoadedCode {
  LoadedCode(CodeObject Parsed, Device &Gpu);
  LoadedCode(const LoadedCode &) = delete;
  ~LoadedCode();

  const CodeObject Parsed;
  Device &Gpu;
  void *Hip;
};

struct Function : Object {
  static constexpr Kind OwnKind = Kind::Function;

  Function(Module &In, const std::string &Name, const KernelInfo &Info);

  /// Takes the runtime's or the driver's name of an attribute.
  int attribute(unsigned Which) const;
  void setAttribute(unsigned Which, int Value);
  cudaFuncAttributes attributes() const;
  KernelInfo::Parameter parameter(size_t Index) const;

  /// Graphs keep a function, and so its code, beyond its module.
  const std::shared_ptr<LoadedCode> Code;
  const Handle ModuleName;
  const std::string &Name;
  const KernelInfo &Info;
  void *Hip;
  /// What the runtime API calls it: its stub's address, or else its handle.
  std::atomic<const void *> RuntimeName = nullptr;
  std::atomic<int> MaxDynamicSharedBytes;
  std::atomic<int> Carveout = -1;
};

struct Module : Object {
  static constexpr Kind OwnKind = Kind::Module;

  Module(std::string_view Image, Device &Gpu, const JitOptions &Options);

  Function &function(const char *Name);
  std::vector<Handle> functions();
  std::span<char> variable(const char *Name);
  bool isManaged(std::string_view Name) const;
  /// Makes a __managed__ variable use memory that other modules share.
  void redirectManaged(const std::string &Name, std::span<char> Storage);

  std::shared_ptr<LoadedCode> Code;
  bool InLibrary = false;

private:
  void onRetire() override;
  template <class T> void store(const char *Name, const T &Value);

  std::map<std::string, Function *, std::less<>> Functions;
  std::map<std::string, std::span<char>, std::less<>> Variables;
};

struct Library : Object {
  static constexpr Kind OwnKind = Kind::Library;

  /// The image of a registered fat binary is measured when it is first loaded.
  explicit Library(const void *Registered) : Registered(Registered) {}
  Library(std::string_view Image, const JitOptions &Options);

  Module &moduleOn(Device &Gpu, const JitOptions &Options = {});
  Kernel &kernel(const char *Name);
  std::vector<Handle> kernels();
  std::span<char> managedVariable(const char *Name);

  const void *const Registered = nullptr;
  std::string Image;
  std::map<Device *, Module *> Modules;
  std::map<std::string, Kernel *, std::less<>> Kernels;
  std::map<std::string, std::span<char>> Managed;

private:
  void onRetire() override;
};

struct Kernel : Object {
  static constexpr Kind OwnKind = Kind::Kernel;

  Kernel(Library &In, std::string Name) : In(In), Name(std::move(Name)) {}
  Function &on(Device &Gpu);

  Library &In;
  const std::string Name;
  /// The function that stands for it in host code, if any.
  const void *Stub = nullptr;
};

/// Guards all libraries and modules.
extern std::recursive_mutex ModuleLock;

Module &loadModule(std::string_view Image, const JitOptions &Options);
/// Memory for a __managed__ variable, which all devices share.
std::span<char> allocateManagedVariable(std::span<char> FirstValue);

void unloadModule(Module &Doomed);
void unloadLibrary(Library &Doomed);
/// Drops all libraries' modules on a device. Their next use loads them afresh.
void unloadLibraries(Device &Gpu);

// Registry.cpp

Library &registerFatBinary(const void *Wrapper, int CudaArch);
void unregisterFatBinary(Library &Doomed);
void registerKernel(Library &In, const void *Stub, const char *Name);
void registerVariable(Library &In, const void *Shadow, const char *Name);
void registerManagedVariable(Library &In, void **Slot, void *Initial,
                             const char *Name, size_t Size);

/// The kernel that a stub's address or a kernel's handle names.
Kernel &findKernel(const void *Name, cudaError_t Unknown);
/// Also takes a function's handle. Only its first use takes a lock.
Function &findFunction(const void *Name, Device &Gpu);
/// The current device's copy of the variable that host code knows as `Symbol`.
std::span<char> findVariable(const void *Symbol);

} // namespace warpwave

#endif // WARPWAVE_RUNTIME_SHIM_CORE_MODULE_H
