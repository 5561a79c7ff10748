//===- PageTable.cpp - Which device may touch which page ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Machine/PageTable.h"

#include "llvm/Support/MemAlloc.h"

#include <sys/mman.h>

namespace warpwave::sim {

constinit std::atomic<Rights *> PageTable::Leaves[];

void PageTable::set(uint64_t Address, uint64_t Bytes, Rights Granted) {
  static std::mutex Mutex;
  std::lock_guard Lock(Mutex);
  for (uint64_t Page = llvm::alignDown(Address, PageBytes);
       Page < Address + Bytes; Page += PageBytes) {
    std::atomic<Rights *> &Leaf = Leaves[Page >> LeafBits];
    if (!Leaf)
      Leaf = static_cast<Rights *>(
          llvm::safe_calloc((1 << LeafBits) / PageBytes, sizeof(Rights)));
    entry(Leaf, Page).store(Granted, std::memory_order_relaxed);
  }
}

Pages::Pages(uint64_t Size, Rights Granted)
    : Bytes(llvm::alignTo(Size, PageBytes)) {
  if (Size > 1ull << 46)
    return;
  void *Mapping = mmap(nullptr, Bytes + 2 * PageBytes, PROT_READ | PROT_WRITE,
                       MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (Mapping == MAP_FAILED)
    return;
  // Page faults would otherwise dominate a kernel's first pass over an array.
  if (Bytes >= 4 << 20)
    madvise(Mapping, Bytes + 2 * PageBytes, MADV_HUGEPAGE);
  Address = toAddress(Mapping) + PageBytes;
  PageTable::set(Address, Bytes, Granted);
}

Pages::~Pages() {
  if (!Address)
    return;
  PageTable::set(Address, Bytes, 0);
  munmap(toPointer(Address - PageBytes), Bytes + 2 * PageBytes);
}

} // namespace warpwave::sim
