//===- cuda.hpp - Owners and checked calls for C++ --------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Move-only owners of CUDA's resources, whose functions throw warpwave::Error.
// The header uses only the runtime API and C++14, so NVIDIA's nvcc takes it
// too.
//
//   warpwave::Stream stream;
//   warpwave::DeviceBuffer<float> values(std::vector<float>(1024, 1));
//   warpwave::launch(scale, {4, 256, 0, stream}, values.data(), 2.0f);
//   stream.synchronize();
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_CUDA_HPP
#define WARPWAVE_CUDA_HPP

#include <cuda_runtime.h>

#include <memory>
#include <stdexcept>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

namespace warpwave {

class Error : public std::runtime_error {
public:
  Error(cudaError_t code, const std::string &call)
      : runtime_error(call + " failed with " + cudaGetErrorName(code) + ": " +
                      cudaGetErrorString(code)),
        code_(code) {}

  cudaError_t code() const noexcept { return code_; }

private:
  cudaError_t code_;
};

/// Throws if a call has failed. The exception takes the last error's place.
inline void check(cudaError_t code, const char *call = "a CUDA call") {
  if (code == cudaSuccess)
    return;
  cudaGetLastError();
  throw Error(code, call);
}

namespace detail {

template <class Handle, cudaError_t (*destroy)(Handle)> class Owner {
public:
  Handle get() const noexcept { return owned_.get(); }
  operator Handle() const noexcept { return get(); }
  /// Leaves the resource to the caller.
  Handle release() noexcept { return owned_.release(); }

protected:
  /// Takes what `create` stores in its first argument.
  template <class Create> void acquire(const char *call, Create create) {
    Handle handle = nullptr;
    check(create(&handle), call);
    owned_.reset(handle);
  }

private:
  struct Deleter {
    void operator()(Handle handle) const noexcept { destroy(handle); }
  };
  std::unique_ptr<std::remove_pointer_t<Handle>, Deleter> owned_;
};

inline bool isDone(cudaError_t code, const char *call) {
  if (code != cudaErrorNotReady)
    check(code, call);
  return code == cudaSuccess;
}

} // namespace detail

enum class Memory { Device, Pinned, Managed };

/// An array of `T` whose elements start uninitialized.
template <class T, Memory where> class Buffer {
  static_assert(std::is_trivially_copyable<T>::value,
                "elements are copied as bytes");

public:
  Buffer() = default;

  explicit Buffer(size_t size) : size_(size) {
    void *memory = nullptr;
    check(size > size_t(-1) / sizeof(T) ? cudaErrorMemoryAllocation
                                        : allocate(&memory, bytes()),
          "allocating a buffer");
    data_.reset(static_cast<T *>(memory));
  }

  explicit Buffer(const std::vector<T> &values) : Buffer(values.size()) {
    check(cudaMemcpy(data(), values.data(), bytes(), cudaMemcpyDefault),
          "cudaMemcpy");
    // Streams that ignore the default stream have to see the values too.
    check(cudaStreamSynchronize(nullptr), "cudaStreamSynchronize");
  }

  Buffer(Buffer &&other) noexcept { *this = std::move(other); }

  Buffer &operator=(Buffer &&other) noexcept {
    data_ = std::move(other.data_);
    size_ = std::exchange(other.size_, 0);
    return *this;
  }

  T *data() noexcept { return data_.get(); }
  const T *data() const noexcept { return data_.get(); }
  size_t size() const noexcept { return size_; }
  size_t bytes() const noexcept { return size_ * sizeof(T); }

  T *begin() noexcept { return const_cast<T *>(onHost()); }
  const T *begin() const noexcept { return onHost(); }
  T *end() noexcept { return begin() + size_; }
  const T *end() const noexcept { return begin() + size_; }
  T &operator[](size_t index) noexcept { return begin()[index]; }
  const T &operator[](size_t index) const noexcept { return begin()[index]; }

  /// Copies a buffer of the same size, in the order of a stream.
  template <Memory other>
  void copyFrom(const Buffer<T, other> &source, cudaStream_t stream = nullptr) {
    check(source.size() == size_
              ? cudaMemcpyAsync(data(), source.data(), bytes(),
                                cudaMemcpyDefault, stream)
              : cudaErrorInvalidValue,
          "copying a buffer");
  }

  /// Waits for a stream's work, and returns the elements.
  std::vector<T> toVector(cudaStream_t stream = nullptr) const {
    std::vector<T> values(size_);
    check(cudaMemcpyAsync(values.data(), data(), bytes(), cudaMemcpyDefault,
                          stream),
          "cudaMemcpyAsync");
    check(cudaStreamSynchronize(stream), "cudaStreamSynchronize");
    return values;
  }

private:
  static cudaError_t allocate(void **memory, size_t bytes) {
    if (bytes == 0)
      return cudaSuccess;
    if (where == Memory::Device)
      return cudaMalloc(memory, bytes);
    return where == Memory::Pinned ? cudaMallocHost(memory, bytes)
                                   : cudaMallocManaged(memory, bytes);
  }

  const T *onHost() const noexcept {
    static_assert(where != Memory::Device,
                  "the host cannot read device memory; use toVector()");
    return data();
  }

  struct Deleter {
    void operator()(T *memory) const noexcept {
      where == Memory::Pinned ? cudaFreeHost(memory) : cudaFree(memory);
    }
  };
  std::unique_ptr<T, Deleter> data_;
  size_t size_ = 0;
};

template <class T> using DeviceBuffer = Buffer<T, Memory::Device>;
template <class T> using PinnedBuffer = Buffer<T, Memory::Pinned>;
template <class T> using ManagedBuffer = Buffer<T, Memory::Managed>;

class Stream : public detail::Owner<cudaStream_t, cudaStreamDestroy> {
public:
  explicit Stream(unsigned flags = cudaStreamDefault, int priority = 0) {
    acquire("cudaStreamCreateWithPriority", [&](cudaStream_t *stream) {
      return cudaStreamCreateWithPriority(stream, flags, priority);
    });
  }

  void wait(cudaEvent_t event) {
    check(cudaStreamWaitEvent(get(), event), "cudaStreamWaitEvent");
  }
  void synchronize() const {
    check(cudaStreamSynchronize(get()), "cudaStreamSynchronize");
  }
  bool isDone() const {
    return detail::isDone(cudaStreamQuery(get()), "cudaStreamQuery");
  }
};

class Event : public detail::Owner<cudaEvent_t, cudaEventDestroy> {
public:
  explicit Event(unsigned flags = cudaEventDefault) {
    acquire("cudaEventCreateWithFlags", [&](cudaEvent_t *event) {
      return cudaEventCreateWithFlags(event, flags);
    });
  }

  void record(cudaStream_t stream = nullptr) {
    check(cudaEventRecord(get(), stream), "cudaEventRecord");
  }
  void synchronize() const {
    check(cudaEventSynchronize(get()), "cudaEventSynchronize");
  }
  bool isDone() const {
    return detail::isDone(cudaEventQuery(get()), "cudaEventQuery");
  }

  float millisecondsSince(cudaEvent_t start) const {
    float milliseconds = 0;
    check(cudaEventElapsedTime(&milliseconds, start, get()),
          "cudaEventElapsedTime");
    return milliseconds;
  }
};

class Graph : public detail::Owner<cudaGraph_t, cudaGraphDestroy> {
public:
  Graph() {
    acquire("cudaGraphCreate",
            [](cudaGraph_t *graph) { return cudaGraphCreate(graph, 0); });
  }

  /// Records what `work` puts on a stream. The capture ends even if `work`
  /// throws.
  template <class Work> Graph(cudaStream_t stream, Work &&work) {
    check(cudaStreamBeginCapture(stream, cudaStreamCaptureModeThreadLocal),
          "cudaStreamBeginCapture");
    try {
      work();
    } catch (...) {
      cudaGraph_t partial = nullptr;
      if (cudaStreamEndCapture(stream, &partial) == cudaSuccess)
        cudaGraphDestroy(partial);
      cudaGetLastError();
      throw;
    }
    acquire("cudaStreamEndCapture", [&](cudaGraph_t *graph) {
      return cudaStreamEndCapture(stream, graph);
    });
  }
};

class ExecutableGraph
    : public detail::Owner<cudaGraphExec_t, cudaGraphExecDestroy> {
public:
  explicit ExecutableGraph(cudaGraph_t graph) {
    acquire("cudaGraphInstantiate", [&](cudaGraphExec_t *executable) {
      return cudaGraphInstantiate(executable, graph, 0);
    });
  }

  void launch(cudaStream_t stream = nullptr) {
    check(cudaGraphLaunch(get(), stream), "cudaGraphLaunch");
  }

  /// Takes the parameters of a graph of the same shape.
  void update(cudaGraph_t graph) {
    cudaGraphExecUpdateResultInfo info;
    check(cudaGraphExecUpdate(get(), graph, &info), "cudaGraphExecUpdate");
  }
};

/// Device code from PTX, a cubin or a fat binary.
class Module : public detail::Owner<cudaLibrary_t, cudaLibraryUnload> {
public:
  explicit Module(const void *image) {
    acquire("cudaLibraryLoadData", [&](cudaLibrary_t *library) {
      return cudaLibraryLoadData(library, image, nullptr, nullptr, 0, nullptr,
                                 nullptr, 0);
    });
  }

  cudaKernel_t kernel(const char *name) const {
    cudaKernel_t found = nullptr;
    check(cudaLibraryGetKernel(&found, get(), name), "cudaLibraryGetKernel");
    return found;
  }
};

/// What goes between <<< and >>>.
struct LaunchConfig {
  dim3 grid, block;
  size_t sharedBytes = 0;
  cudaStream_t stream = nullptr;
};

namespace detail {
template <class... Values>
void launch(const void *kernel, const LaunchConfig &config, Values... values) {
  void *addresses[] = {(void *)std::addressof(values)..., nullptr};
  check(cudaLaunchKernel(kernel, config.grid, config.block, addresses,
                         config.sharedBytes, config.stream),
        "launching a kernel");
}
} // namespace detail

/// The arguments are converted to the kernel's parameters, as in a call.
template <class... Parameters, class... Arguments>
void launch(void (*kernel)(Parameters...), const LaunchConfig &config,
            Arguments &&...arguments) {
  static_assert(sizeof...(Parameters) == sizeof...(Arguments),
                "the kernel takes another number of arguments");
  detail::launch<Parameters...>((const void *)kernel, config,
                                std::forward<Arguments>(arguments)...);
}

/// Launches a module's kernel, once the arguments are seen to have its
/// parameters' sizes.
template <class... Arguments>
void launch(cudaKernel_t kernel, const LaunchConfig &config,
            Arguments... arguments) {
  const size_t sizes[] = {sizeof(Arguments)..., 0};
  for (size_t index = 0; index <= sizeof...(Arguments); index++) {
    size_t offset = 0, size = 0;
    if (cudaFuncGetParamInfo(kernel, index, &offset, &size) != cudaSuccess)
      cudaGetLastError();
    check(size == sizes[index] ? cudaSuccess : cudaErrorInvalidValue,
          "matching the arguments with the kernel's parameters");
  }
  detail::launch(kernel, config, arguments...);
}

} // namespace warpwave

#endif // WARPWAVE_CUDA_HPP
