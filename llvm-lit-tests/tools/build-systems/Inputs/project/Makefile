program: main.o caller.o callee.o whole.o device.o
	$(CXX) $^ -L$(CUDA_PATH)/lib64 -lcudart -o $@
device.o: caller.o callee.o whole.o
	nvcc -dlink $^ -o $@
main.o: CPPFLAGS += -I$(CUDA_PATH)/include
%.o: %.cu
	nvcc -dc -MD $< -o $@
-include callee.d
