//===- Module.cpp - Device code, loaded and not yet loaded ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "core/Module.h"

#include "core/Memory.h"

using namespace warpwave;

std::recursive_mutex warpwave::ModuleLock;

/// Clang keeps a __managed__ variable's first value under this suffix. The
/// plain name is a pointer to the variable.
static const std::string ManagedSuffix = ".managed";

LoadedCode::LoadedCode(CodeObject Given, Device &Gpu)
    : Parsed(std::move(Given)), Gpu(Gpu) {
  DeviceScope Scope(Gpu);
  if (int Status = hipModuleLoadData.Unchecked(&Hip, Parsed.Bytes.data()))
    fail(Status == cudaErrorMemoryAllocation ? cudaErrorMemoryAllocation
                                             : cudaErrorInvalidKernelImage,
         "hipModuleLoadData returned %d", Status);
}

LoadedCode::~LoadedCode() {
  if (phase() != Phase::Running)
    return;
  try {
    // HIP would pull the code from under running kernels.
    DeviceScope Scope(Gpu);
    if (!Gpu.stickyError())
      Gpu.waitForAll();
    if (!queuesAreLost())
      hipModuleUnload(Hip);
  } catch (const Failure &) {
    // The next call reports the kernel's failure.
  }
}

Function::Function(Module &In, const std::string &Name, const KernelInfo &Info)
    : Code(In.Code), ModuleName(In.handle()), Name(Name), Info(Info),
      MaxDynamicSharedBytes(
          std::max(int(DefaultSharedBytes - Info.SharedBytes), 0)) {
  DeviceScope Scope(Code->Gpu);
  hipModuleGetFunction(&Hip, Code->Hip, Name.c_str());
}

int Function::attribute(unsigned Which) const {
  switch (Which) {
  case CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK:
    return std::min(Info.MaxThreads, MaxBlockThreads);
  case CU_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES:
    return Info.SharedBytes;
  case CU_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES:
    return Info.ScratchBytes;
  case CU_FUNC_ATTRIBUTE_NUM_REGS:
    return std::max(Info.Registers, 1u);
  case CU_FUNC_ATTRIBUTE_PTX_VERSION:
  case CU_FUNC_ATTRIBUTE_BINARY_VERSION:
    return (Code->Parsed.CudaArch ? Code->Parsed.CudaArch
                                  : reportedCudaArch()) /
           10;
  case CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES:
    return MaxDynamicSharedBytes;
  case CU_FUNC_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT:
    return Carveout;
  }
  require(Which < CU_FUNC_ATTRIBUTE_MAX, "functions have no such attribute");
  return 0;
}

void Function::setAttribute(unsigned Which, int Value) {
  if (Which == cudaFuncAttributeMaxDynamicSharedMemorySize) {
    int Room = Code->Gpu.SharedBytesPerBlock - Info.SharedBytes;
    require(Value >= 0, "the size is negative");
    // Programs take the limit from the compute capability, and do not expect
    // this to fail.
    if (Value > Room)
      failAloud(cudaErrorInvalidValue,
                "a %s leaves this kernel %d bytes of dynamic shared memory, "
                "not %d. Code for sm_75 expects no more than 64 KiB",
                Code->Gpu.Chip.c_str(), Room, Value);
    MaxDynamicSharedBytes = Value;
  } else if (Which == cudaFuncAttributePreferredSharedMemoryCarveout) {
    require(Value >= -1 && Value <= 100, "the carve-out is a percentage");
    Carveout = Value;
  } else {
    require(Which > cudaFuncAttributeClusterDimMustBeSet &&
                Which < cudaFuncAttributeMax,
            "this attribute cannot be set");
    require(Value == 0, cudaErrorNotSupported, "the device has no clusters");
  }
}

cudaFuncAttributes Function::attributes() const {
  cudaFuncAttributes Result = {};
  Result.sharedSizeBytes = Info.SharedBytes;
  Result.localSizeBytes = Info.ScratchBytes;
  Result.maxThreadsPerBlock =
      attribute(CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK);
  Result.numRegs = attribute(CU_FUNC_ATTRIBUTE_NUM_REGS);
  Result.ptxVersion = Result.binaryVersion =
      attribute(CU_FUNC_ATTRIBUTE_PTX_VERSION);
  Result.maxDynamicSharedSizeBytes = MaxDynamicSharedBytes;
  Result.preferredShmemCarveout = Carveout;
  return Result;
}

KernelInfo::Parameter Function::parameter(size_t Index) const {
  require(Index < Info.Parameters.size(), "the kernel has no such parameter");
  return Info.Parameters[Index];
}

static CodeObject codeFor(std::string_view Image, Device &Gpu,
                          const JitOptions &Options) {
  if (!isText(Image)) {
    Options.report(true, "", 0);
    return selectCodeObject(Image, Gpu.Identity.Target);
  }
  require(Image.find(".version") != Image.npos, cudaErrorInvalidKernelImage,
          "this is neither PTX nor a code object");
  return CodeObject(compilePtx({std::string(Image.substr(0, Image.find('\0')))},
                               Gpu, Options));
}

template <class T> void Module::store(const char *Name, const T &Value) {
  Code->Gpu.copyNow(variable(Name).data(), &Value, sizeof Value);
}

Module::Module(std::string_view Image, Device &Gpu, const JitOptions &Options)
    : Code(std::make_shared<LoadedCode>(codeFor(Image, Gpu, Options), Gpu)) {
  // The device library has these only if the code needs them.
  if (const char *Name = "__warpwave_error_word";
      Code->Parsed.Variables.contains(Name))
    store(Name, Gpu.errorWord());
  if (const char *Name = "__warpwave_heap";
      Code->Parsed.Variables.contains(Name))
    store(Name, Gpu.heap());
}

void Module::onRetire() {
  std::lock_guard Guard(ModuleLock);
  for (auto &[Name, Entry] : Functions)
    Entry->retire();
  for (auto &[Name, Storage] : Variables)
    if (!InLibrary || !isManaged(Name))
      forgetAllocation(Storage.data());
}

Function &Module::function(const char *Name) {
  require(Name, "the name is null");
  auto Found = Code->Parsed.Kernels.find(Name);
  if (Found == Code->Parsed.Kernels.end())
    fail(cudaErrorSymbolNotFound, "the module has no kernel %s", Name);
  std::lock_guard Guard(ModuleLock);
  if (!Functions.contains(Name)) {
    Function &Made = create<Function>(*this, Found->first, Found->second);
    Made.RuntimeName = static_cast<void *>(Made.handle());
    Functions[Name] = &Made;
  }
  return *Functions[Name];
}

std::vector<Handle> Module::functions() {
  std::vector<Handle> All;
  for (auto &[Name, Info] : Code->Parsed.Kernels)
    All.push_back(function(Name.c_str()).handle());
  return All;
}

bool Module::isManaged(std::string_view Name) const {
  return Code->Parsed.Variables.contains(std::string(Name) + ManagedSuffix);
}

std::span<char> Module::variable(const char *Name) {
  require(Name, "the name is null");
  std::lock_guard Guard(ModuleLock);
  if (auto Known = Variables.find(Name); Known != Variables.end())
    return Known->second;
  if (!Code->Parsed.Variables.contains(Name))
    fail(cudaErrorSymbolNotFound, "the module has no variable %s", Name);
  void *Base;
  size_t Size;
  DeviceScope Scope(Code->Gpu);
  hipModuleGetGlobal(&Base, &Size, Code->Hip, Name);
  Size = Code->Parsed.Variables
             .find(isManaged(Name) ? Name + ManagedSuffix : Name)
             ->second.Size;
  recordAllocation(new Allocation{static_cast<char *>(Base), Size,
                                  isManaged(Name) ? Allocation::ManagedVariable
                                                  : Allocation::Variable,
                                  &Code->Gpu});
  return Variables[Name] = {static_cast<char *>(Base), Size};
}

void Module::redirectManaged(const std::string &Name, std::span<char> Storage) {
  if (!isManaged(Name))
    return;
  // HIP has pointed the variable at memory of this module alone, and does not
  // tell where the pointer is. The first value lies at a known distance.
  auto &Symbols = Code->Parsed.Variables;
  char *Pointer = variable((Name + ManagedSuffix).c_str()).data() -
                  Symbols.at(Name + ManagedSuffix).Offset +
                  Symbols.at(Name).Offset;
  char *Address = Storage.data();
  Code->Gpu.copyNow(Pointer, static_cast<void *>(&Address), sizeof Address);
  Variables[Name] = Storage;
}

Module &warpwave::loadModule(std::string_view Image,
                             const JitOptions &Options) {
  Context &Current = currentContext();
  auto Made = std::make_shared<Module>(Image, Current.Gpu, Options);
  Made->Owner = &Current;
  Made->publish(Kind::Module);
  return *Made;
}

void warpwave::unloadModule(Module &Doomed) {
  require(!Doomed.InLibrary, cudaErrorNotPermitted,
          "the module belongs to a library");
  Doomed.retire();
}

Library::Library(std::string_view Image, const JitOptions &Options)
    : Image(Image) {
  // Load it now, as this is the call that must tell of a bad image.
  moduleOn(runtimeDevice(), Options);
}

Module &Library::moduleOn(Device &Gpu, const JitOptions &Options) {
  std::lock_guard Guard(ModuleLock);
  if (auto Known = Modules.find(&Gpu); Known != Modules.end())
    return *Known->second;
  Module &Made = create<Module>(Registered ? measureImage(Registered) : Image,
                                Gpu, Options);
  Made.InLibrary = true;
  Modules[&Gpu] = &Made;
  for (auto &[Name, Symbol] : Made.Code->Parsed.Variables)
    if (Made.isManaged(Name)) {
      if (!Managed.contains(Name))
        Managed[Name] = allocateManagedVariable(
            Made.variable((Name + ManagedSuffix).c_str()));
      Made.redirectManaged(Name, Managed[Name]);
    }
  return Made;
}

Kernel &Library::kernel(const char *Name) {
  require(Name, "the name is null");
  std::lock_guard Guard(ModuleLock);
  if (!Kernels.contains(Name)) {
    moduleOn(runtimeDevice()).function(Name);
    Kernels[Name] = &create<Kernel>(*this, Name);
  }
  return *Kernels[Name];
}

std::vector<Handle> Library::kernels() {
  std::vector<Handle> All;
  for (auto &[Name, Info] : moduleOn(runtimeDevice()).Code->Parsed.Kernels)
    All.push_back(kernel(Name.c_str()).handle());
  return All;
}

std::span<char> Library::managedVariable(const char *Name) {
  Module &Loaded = moduleOn(runtimeDevice());
  std::span<char> Storage = Loaded.variable(Name);
  require(Loaded.isManaged(Name), cudaErrorSymbolNotFound,
          "the variable is not managed");
  return Storage;
}

void Library::onRetire() {
  std::lock_guard Guard(ModuleLock);
  for (auto &[Name, Entry] : Kernels)
    Entry->retire();
  for (auto [Gpu, Loaded] : Modules)
    Loaded->retire();
  for (auto &[Name, Storage] : Managed) {
    forgetAllocation(Storage.data());
    if (phase() == Phase::Running && !queuesAreLost())
      hipFree.Unchecked(Storage.data());
  }
}

void warpwave::unloadLibrary(Library &Doomed) {
  require(!Doomed.Registered, cudaErrorNotPermitted,
          "the library is part of the program");
  Doomed.retire();
}

void warpwave::unloadLibraries(Device &Gpu) {
  std::lock_guard Guard(ModuleLock);
  for (auto &Each : selectObjects(
           [](Object &, Kind OfKind) { return OfKind == Kind::Library; }))
    if (auto Entry = static_cast<Library &>(*Each).Modules.extract(&Gpu))
      Entry.mapped()->retire();
}

Function &Kernel::on(Device &Gpu) {
  std::lock_guard Guard(ModuleLock);
  Module &Loaded = In.moduleOn(Gpu);
  if (!Loaded.Code->Parsed.Kernels.contains(Name))
    failAloud(cudaErrorInvalidDeviceFunction,
              "the device code lacks the kernel %s. Does __CUDA_ARCH__ hide "
              "it, or change its type?",
              Name.c_str());
  Function &Found = Loaded.function(Name.c_str());
  Found.RuntimeName = Stub ? Stub : static_cast<void *>(handle());
  return Found;
}

std::span<char> warpwave::allocateManagedVariable(std::span<char> FirstValue) {
  void *Base;
  hipMallocManaged(&Base, std::max<size_t>(FirstValue.size(), 1),
                   cudaMemAttachGlobal);
  Device &Gpu = runtimeDevice();
  if (findAllocation(FirstValue.data()))
    Gpu.copyNow(Base, FirstValue.data(), FirstValue.size());
  else
    std::ranges::copy(FirstValue, static_cast<char *>(Base));
  recordAllocation(new Allocation{static_cast<char *>(Base), FirstValue.size(),
                                  Allocation::ManagedVariable, &Gpu});
  return {static_cast<char *>(Base), FirstValue.size()};
}
