"""Print assertions that the tables' declarations of ROCm agree with its headers."""

from math_tables import all_libraries

for library in all_libraries():
    for name in library.rocm_libraries:
        print(f"#include <{name}/{name}.h>")
print('#include "passes-as.h"')

for library in all_libraries():
    results = {
        name: result
        for each in library.with_used()
        for name, (result, _) in each.rocm_libraries.items()
    }
    for values in library.enums.values():
        for each in values:
            print(f"static_assert({each.name} == {each.value});")
    for name, types in library.imports.items():
        ours = f"{results[name.split('_')[0]]}({', '.join(types)})"
        print(f'static_assert(Agree<{ours}, decltype({name})>::value, "{name}");')
