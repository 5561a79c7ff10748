//===- Executable.cpp - Loading code objects and finding symbols ----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Hsa/Runtime.h"
#include "Machine/CodeObject.h"

using namespace warpwave::sim;
using llvm::amdhsa::kernel_descriptor_t;

namespace {

struct Executable {
  std::vector<std::shared_ptr<CodeObject>> Objects;
  llvm::StringMap<uint64_t> Externals;
  llvm::StringMap<const CodeObject::Symbol *> Symbols;
};

} // namespace

hsa_status_t
hsa_code_object_reader_create_from_memory(const void *Elf, size_t Bytes,
                                          hsa_code_object_reader_t *Out) {
  if (!Elf || !Bytes)
    return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  return answer(Out, new StringRef(static_cast<const char *>(Elf), Bytes));
}

hsa_status_t hsa_code_object_reader_destroy(hsa_code_object_reader_t Reader) {
  delete &fromHandle<StringRef>(Reader);
  return HSA_STATUS_SUCCESS;
}

hsa_status_t hsa_executable_create_alt(hsa_profile_t,
                                       hsa_default_float_rounding_mode_t,
                                       const char *, hsa_executable_t *Out) {
  return answer(Out, new Executable);
}

hsa_status_t hsa_executable_destroy(hsa_executable_t Handle) {
  delete &fromHandle<Executable>(Handle);
  return HSA_STATUS_SUCCESS;
}

hsa_status_t hsa_executable_agent_global_variable_define(
    hsa_executable_t Handle, hsa_agent_t, const char *Name, void *Address) {
  bool IsNew = fromHandle<Executable>(Handle)
                   .Externals.try_emplace(Name, toAddress(Address))
                   .second;
  return IsNew ? HSA_STATUS_SUCCESS : HSA_STATUS_ERROR_VARIABLE_ALREADY_DEFINED;
}

hsa_status_t hsa_executable_load_agent_code_object(
    hsa_executable_t Handle, hsa_agent_t AgentHandle,
    hsa_code_object_reader_t Reader, const char *,
    hsa_loaded_code_object_t *Out) {
  auto &Program = fromHandle<Executable>(Handle);
  const Device *Gpu = fromHandle<Agent>(AgentHandle).Gpu.get();
  if (!Gpu)
    return HSA_STATUS_ERROR_INVALID_AGENT;
  auto Object = CodeObject::load(fromHandle<StringRef>(Reader), Gpu->Model,
                                 Program.Externals);
  if (!Object) {
    printError("cannot load a code object: " + toString(Object.takeError()));
    return HSA_STATUS_ERROR_INVALID_CODE_OBJECT;
  }
  for (const CodeObject::Symbol &Symbol :
       Program.Objects.emplace_back(*Object)->exports()) {
    Program.Symbols[Symbol.Name] = &Symbol;
    Program.Externals[Symbol.Name] = Symbol.Address;
  }
  return Out ? answer(Out, Object->get()) : HSA_STATUS_SUCCESS;
}

/// Loading has already resolved every symbol.
hsa_status_t hsa_executable_freeze(hsa_executable_t, const char *) {
  return HSA_STATUS_SUCCESS;
}

hsa_status_t hsa_executable_get_symbol_by_name(hsa_executable_t Handle,
                                               const char *Name,
                                               const hsa_agent_t *,
                                               hsa_executable_symbol_t *Out) {
  const CodeObject::Symbol *Found =
      fromHandle<Executable>(Handle).Symbols.lookup(Name);
  return Found ? answer(Out, Found) : HSA_STATUS_ERROR_INVALID_SYMBOL_NAME;
}

hsa_status_t hsa_executable_iterate_symbols(
    hsa_executable_t Handle,
    hsa_status_t (*Callback)(hsa_executable_t, hsa_executable_symbol_t, void *),
    void *Data) {
  return iterate(fromHandle<Executable>(Handle).Symbols, [&](auto &Entry) {
    return Callback(Handle, toHandle<hsa_executable_symbol_t>(Entry.second),
                    Data);
  });
}

static hsa_status_t describeKernel(const kernel_descriptor_t &Kernel,
                                   hsa_executable_symbol_info_t Attribute,
                                   void *Out) {
  switch (Attribute) {
  case HSA_EXECUTABLE_SYMBOL_INFO_KERNEL_OBJECT:
    return answer(Out, &Kernel);
  case HSA_EXECUTABLE_SYMBOL_INFO_KERNEL_KERNARG_SEGMENT_SIZE:
    return answer(Out, Kernel.kernarg_size);
  case HSA_EXECUTABLE_SYMBOL_INFO_KERNEL_GROUP_SEGMENT_SIZE:
    return answer(Out, Kernel.group_segment_fixed_size);
  case HSA_EXECUTABLE_SYMBOL_INFO_KERNEL_PRIVATE_SEGMENT_SIZE:
    return answer(Out, Kernel.private_segment_fixed_size);
  case HSA_EXECUTABLE_SYMBOL_INFO_KERNEL_DYNAMIC_CALLSTACK:
    return answer<bool>(
        Out, Kernel.kernel_code_properties &
                 llvm::amdhsa::KERNEL_CODE_PROPERTY_USES_DYNAMIC_STACK);
  default:
    return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  }
}

hsa_status_t
hsa_executable_symbol_get_info(hsa_executable_symbol_t Handle,
                               hsa_executable_symbol_info_t Attribute,
                               void *Out) {
  const auto &Symbol = fromHandle<CodeObject::Symbol>(Handle);
  if (Attribute == HSA_EXECUTABLE_SYMBOL_INFO_TYPE)
    return answer(Out, Symbol.isKernel() ? HSA_SYMBOL_KIND_KERNEL
                                         : HSA_SYMBOL_KIND_VARIABLE);
  if (Symbol.isKernel())
    return describeKernel(*toPointer<kernel_descriptor_t>(Symbol.Address),
                          Attribute, Out);
  switch (Attribute) {
  case HSA_EXECUTABLE_SYMBOL_INFO_VARIABLE_ADDRESS:
    return answer(Out, Symbol.Address);
  case HSA_EXECUTABLE_SYMBOL_INFO_VARIABLE_SIZE:
    return answer<uint32_t>(Out, Symbol.Size);
  case HSA_EXECUTABLE_SYMBOL_INFO_VARIABLE_IS_CONST:
    return answer(Out, Symbol.IsConstant);
  default:
    return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  }
}
