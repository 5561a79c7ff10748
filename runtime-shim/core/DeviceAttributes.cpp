//===- DeviceAttributes.cpp - What devices say of themselves --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "core/Array.h"
#include "core/Device.h"

#include <cstring>

using namespace warpwave;

static std::atomic<int> HighestCudaArch;

void warpwave::noteCudaArch(int CudaArch) {
  int Known = HighestCudaArch;
  while (Known < CudaArch &&
         !HighestCudaArch.compare_exchange_weak(Known, CudaArch)) {
  }
}

int warpwave::reportedCudaArch() {
  int Known = HighestCudaArch;
  return Known ? Known : 860;
}

int Device::hipAttribute(HipAttribute Which) const {
  int Value;
  hipDeviceGetAttribute(&Value, int(Which), Ordinal);
  return Value;
}

/// The attributes that HIP knows under a number of its own.
static const std::pair<int, HipAttribute> FromHip[] = {
    {cudaDevAttrEccEnabled, HipAttribute::EccEnabled},
    {cudaDevAttrClockRate, HipAttribute::ClockRate},
    {cudaDevAttrCooperativeLaunch, HipAttribute::CooperativeLaunch},
    {cudaDevAttrHostNativeAtomicSupported,
     HipAttribute::HostNativeAtomicSupported},
    {cudaDevAttrIntegrated, HipAttribute::Integrated},
    {cudaDevAttrL2CacheSize, HipAttribute::L2CacheSize},
    {cudaDevAttrMaxThreadsPerMultiProcessor,
     HipAttribute::MaxThreadsPerMultiProcessor},
    {cudaDevAttrGlobalMemoryBusWidth, HipAttribute::MemoryBusWidth},
    {cudaDevAttrMemoryClockRate, HipAttribute::MemoryClockRate},
    {cudaDevAttrMultiProcessorCount, HipAttribute::MultiprocessorCount},
    {cudaDevAttrPageableMemoryAccess, HipAttribute::PageableMemoryAccess},
    {cudaDevAttrPciBusId, HipAttribute::PciBusId},
    {cudaDevAttrPciDeviceId, HipAttribute::PciDeviceId},
    {cudaDevAttrPciDomainId, HipAttribute::PciDomainID},
    {cudaDevAttrMaxRegistersPerBlock, HipAttribute::MaxRegistersPerBlock},
    {cudaDevAttrMaxRegistersPerMultiprocessor,
     HipAttribute::MaxRegistersPerMultiprocessor},
    {cudaDevAttrMaxSharedMemoryPerBlockOptin,
     HipAttribute::MaxSharedMemoryPerBlock},
    {cudaDevAttrMaxSharedMemoryPerMultiprocessor,
     HipAttribute::MaxSharedMemoryPerBlock},
    {CU_DEVICE_ATTRIBUTE_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED,
     HipAttribute::VirtualMemoryManagementSupported},
    {CU_DEVICE_ATTRIBUTE_CAN_USE_64_BIT_STREAM_MEM_OPS,
     HipAttribute::CanUseStreamWaitValue},
    {CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_WAIT_VALUE_NOR,
     HipAttribute::CanUseStreamWaitValue},
};

int Device::attribute(int Which) const {
  if (Which < 1 || Which >= cudaDevAttrMax)
    fail(cudaErrorInvalidValue, "there is no device attribute %d", Which);
  for (auto [Ours, Theirs] : FromHip)
    if (Ours == Which)
      return hipAttribute(Theirs);

  switch (Which) {
  case cudaDevAttrComputeCapabilityMajor:
    return reportedCudaArch() / 100;
  case cudaDevAttrComputeCapabilityMinor:
    return reportedCudaArch() / 10 % 10;
  case cudaDevAttrWarpSize:
    return 32;
  case cudaDevAttrMaxThreadsPerBlock:
  case cudaDevAttrMaxBlockDimX:
  case cudaDevAttrMaxBlockDimY:
    return MaxBlockThreads;
  case cudaDevAttrMaxBlockDimZ:
    return MaxBlockDepth;
  case cudaDevAttrMaxGridDimX:
    return MaxGridWidth;
  case cudaDevAttrMaxGridDimY:
  case cudaDevAttrMaxGridDimZ:
    return MaxGridHeight;
  case cudaDevAttrMaxSharedMemoryPerBlock:
    return DefaultSharedBytes;
  case cudaDevAttrMaxBlocksPerMultiprocessor:
    return 32;
  case cudaDevAttrTotalConstantMemory:
    return 64 << 10;
  case cudaDevAttrMaxPitch:
  case cudaDevAttrMaxTexture2DLinearPitch:
    return INT_MAX;
  case cudaDevAttrTextureAlignment:
  case cudaDevAttrSurfaceAlignment:
    return TextureAlignment;
  case cudaDevAttrTexturePitchAlignment:
    return PitchAlignment;
  case cudaDevAttrAsyncEngineCount:
    return 2;
  case cudaDevAttrSingleToDoublePrecisionPerfRatio:
    return Chip.starts_with("gfx9") ? 2 : 32;
  case cudaDevAttrNumaId:
    return -1;
  case cudaDevAttrMaxTexture1DLinearWidth:
    return MaxLinearTexels;
  case cudaDevAttrMaxTexture1DLayeredLayers:
  case cudaDevAttrMaxTexture2DLayeredLayers:
  case cudaDevAttrMaxTextureCubemapLayeredLayers:
  case cudaDevAttrMaxSurface1DLayeredLayers:
  case cudaDevAttrMaxSurface2DLayeredLayers:
  case cudaDevAttrMaxSurfaceCubemapLayeredLayers:
    return MaxArrayLayers;
  case cudaDevAttrGpuOverlap:
  case cudaDevAttrCanMapHostMemory:
  case cudaDevAttrConcurrentKernels:
  case cudaDevAttrUnifiedAddressing:
  case cudaDevAttrStreamPrioritiesSupported:
  case cudaDevAttrGlobalL1CacheSupported:
  case cudaDevAttrLocalL1CacheSupported:
  case cudaDevAttrManagedMemory:
  case cudaDevAttrConcurrentManagedAccess:
  case cudaDevAttrHostRegisterSupported:
  case cudaDevAttrMemoryPoolsSupported:
  case cudaDevAttrIpcEventSupport:
  case cudaDevAttrMemSyncDomainCount:
    return 1;
  // Arrays are plain memory, so all their other extents have one limit.
  case cudaDevAttrMaxTexture1DWidth:
  case cudaDevAttrMaxTexture1DMipmappedWidth:
  case cudaDevAttrMaxTexture1DLayeredWidth:
  case cudaDevAttrMaxTexture2DWidth:
  case cudaDevAttrMaxTexture2DHeight:
  case cudaDevAttrMaxTexture2DLayeredWidth:
  case cudaDevAttrMaxTexture2DLayeredHeight:
  case cudaDevAttrMaxTexture2DGatherWidth:
  case cudaDevAttrMaxTexture2DGatherHeight:
  case cudaDevAttrMaxTexture2DLinearWidth:
  case cudaDevAttrMaxTexture2DLinearHeight:
  case cudaDevAttrMaxTexture2DMipmappedWidth:
  case cudaDevAttrMaxTexture2DMipmappedHeight:
  case cudaDevAttrMaxTexture3DWidth:
  case cudaDevAttrMaxTexture3DHeight:
  case cudaDevAttrMaxTexture3DDepth:
  case cudaDevAttrMaxTexture3DWidthAlt:
  case cudaDevAttrMaxTexture3DHeightAlt:
  case cudaDevAttrMaxTexture3DDepthAlt:
  case cudaDevAttrMaxTextureCubemapWidth:
  case cudaDevAttrMaxTextureCubemapLayeredWidth:
  case cudaDevAttrMaxSurface1DWidth:
  case cudaDevAttrMaxSurface1DLayeredWidth:
  case cudaDevAttrMaxSurface2DWidth:
  case cudaDevAttrMaxSurface2DHeight:
  case cudaDevAttrMaxSurface2DLayeredWidth:
  case cudaDevAttrMaxSurface2DLayeredHeight:
  case cudaDevAttrMaxSurface3DWidth:
  case cudaDevAttrMaxSurface3DHeight:
  case cudaDevAttrMaxSurface3DDepth:
  case cudaDevAttrMaxSurfaceCubemapWidth:
  case cudaDevAttrMaxSurfaceCubemapLayeredWidth:
    return MaxArrayExtent;
  default:
    // The rest are features that the device lacks.
    return 0;
  }
}

cudaDeviceProp Device::properties() const {
  cudaDeviceProp Result = {};
  giveText(Result.name, sizeof Result.name, Identity.Name);
  Result.uuid = Identity.Uuid;
  Result.totalGlobalMem = Identity.TotalMemory;
#define PROPERTY(Field, Attribute)                                             \
  Result.Field = attribute(cudaDevAttr##Attribute);
#include "core/Properties.def"
  return Result;
}

CUdevprop warpwave::legacyProperties(const Device &Gpu) {
  return {MaxBlockThreads,
          {MaxBlockThreads, MaxBlockThreads, MaxBlockDepth},
          {MaxGridWidth, MaxGridHeight, MaxGridHeight},
          DefaultSharedBytes,
          Gpu.attribute(cudaDevAttrTotalConstantMemory),
          Gpu.attribute(cudaDevAttrWarpSize),
          Gpu.attribute(cudaDevAttrMaxPitch),
          Gpu.attribute(cudaDevAttrMaxRegistersPerBlock),
          Gpu.attribute(cudaDevAttrClockRate),
          TextureAlignment};
}

std::string Device::pciBusId() const {
  char Text[32];
  snprintf(Text, sizeof Text, "%04X:%02X:%02X.0",
           attribute(cudaDevAttrPciDomainId), attribute(cudaDevAttrPciBusId),
           attribute(cudaDevAttrPciDeviceId));
  return Text;
}

int warpwave::findDeviceByPciBusId(const char *Text) {
  unsigned Domain = 0, Bus, Slot;
  require(Text, "the bus id is null");
  if (sscanf(Text, "%x:%x:%x", &Domain, &Bus, &Slot) != 3) {
    Domain = 0;
    require(sscanf(Text, "%x:%x", &Bus, &Slot) == 2,
            "a bus id has the form domain:bus:device.function");
  }
  for (int Ordinal = 0; Ordinal < deviceCount(); ++Ordinal)
    if (Device &Gpu = findDevice(Ordinal);
        Gpu.attribute(cudaDevAttrPciDomainId) == int(Domain) &&
        Gpu.attribute(cudaDevAttrPciBusId) == int(Bus) &&
        Gpu.attribute(cudaDevAttrPciDeviceId) == int(Slot))
      return Ordinal;
  fail(cudaErrorInvalidDevice, "no device is at %s", Text);
}

int warpwave::chooseDevice(const cudaDeviceProp &Wanted) {
  // All devices report one compute capability, so only these tell them apart.
  int Best = 0, BestScore = -1;
  for (int Ordinal = 0; Ordinal < deviceCount(); ++Ordinal) {
    const HipProperties &Has = findDevice(Ordinal).Identity;
    int Score = !strncmp(Has.Name, Wanted.name, sizeof Has.Name) +
                (Has.TotalMemory >= Wanted.totalGlobalMem);
    if (Score > BestScore)
      std::tie(Best, BestScore) = std::pair(Ordinal, Score);
  }
  return Best;
}

bool warpwave::canAccessPeer(int Ordinal, int Peer) {
  int Can;
  hipDeviceCanAccessPeer(&Can, findDevice(Ordinal).Ordinal,
                         findDevice(Peer).Ordinal);
  return Can;
}

int warpwave::peerAttribute(int Which, int Ordinal, int Peer) {
  bool CanAccess = canAccessPeer(Ordinal, Peer);
  require(Ordinal != Peer, cudaErrorInvalidDevice,
          "a device is not its own peer");
  int Value = 0;
  switch (Which) {
  case cudaDevP2PAttrAccessSupported:
  case cudaDevP2PAttrCudaArrayAccessSupported:
    return CanAccess;
  case cudaDevP2PAttrPerformanceRank:
  case cudaDevP2PAttrNativeAtomicSupported:
    // HIP counts these attributes from zero.
    hipDeviceGetP2PAttribute(&Value, Which - 1, Ordinal, Peer);
    return Value;
  case cudaDevP2PAttrOnlyPartialNativeAtomicSupported:
    return 0;
  }
  fail(cudaErrorInvalidValue, "there is no peer attribute %d", Which);
}
