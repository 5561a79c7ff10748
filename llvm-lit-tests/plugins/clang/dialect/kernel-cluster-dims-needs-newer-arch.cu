// nvcc: reject
// error: 'cluster_dims' is not supported for this GPU architecture
// NO-TIDY: a test of the verdict alone
// __cluster_dims__ needs sm_90.

__global__ void __cluster_dims__(2, 1, 1) kernel() {}
