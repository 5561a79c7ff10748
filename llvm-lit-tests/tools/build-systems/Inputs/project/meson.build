project('sample', 'cpp', 'cuda')

separable = static_library('separable', 'caller.cu', 'callee.cu', cuda_args: '-rdc=true')
whole = shared_library('whole', 'whole.cu')
executable('program', 'main.cpp', link_with: [separable, whole], link_language: 'cuda',
  dependencies: dependency('cuda', version: '>=13'))
