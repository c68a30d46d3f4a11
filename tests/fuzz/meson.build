# To add a target, write fuzz-NAME.c, put a few inputs in inputs/NAME and list NAME here.
fuzz_targets = [
  'classic',
  'level',
  'map',
  'meadow',
  'pack',
  'progress',
  'replay',
]

# A build by clang with -Dc_args=-fsanitize=fuzzer-no-link makes real fuzzers. Any other makes
# programs that run the inputs once, which keeps the targets building and old findings fixed.
is_fuzzing = '-fsanitize=fuzzer-no-link' in get_option('c_args')

fuzz_support = static_library('fuzz', 'round-trip.c', is_fuzzing ? [] : 'driver.c',
                              dependencies: support_dep, build_by_default: false)

foreach name : fuzz_targets
  program = executable('fuzz-' + name, 'fuzz-' + name + '.c', dependencies: support_dep,
                       link_with: fuzz_support, link_args: is_fuzzing ? '-fsanitize=fuzzer' : [],
                       build_by_default: false)
  if not is_fuzzing
    test('fuzz-' + name, program, args: meson.current_source_dir() / 'inputs' / name,
         suite: 'fuzz', env: test_env, timeout: 300)
  endif
endforeach
