// nvcc: reject
// error: 'annotate' attribute requires parameter 1 to be a constant
// NO-TIDY: a test of the verdict alone
// __launch_bounds__ needs constants.

int n;
__global__ void __launch_bounds__(n) kernel() {}
