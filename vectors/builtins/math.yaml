format: 1
language: core
cases:
  - id: builtins.math.sqrt.integer
    rules: [core.call.builtin]
    about: The root of an integer is a float.
    program: |
      call 'math':'sqrt'(4)
    outcome: "2.0"

  - id: builtins.math.sqrt.negative
    rules: [core.call.builtin]
    about: A number outside the domain is `badarith`.
    program: |
      call 'math':'sqrt'(-1)
    outcome: "exception error: badarith"

  - id: builtins.math.sqrt.atom
    rules: [core.call.builtin]
    about: A term that is no number is `badarg`.
    program: |
      call 'math':'sqrt'('a')
    outcome: "exception error: badarg"

  - id: builtins.math.pow.integers
    rules: [core.call.builtin]
    about: A power of integers is a float.
    program: |
      call 'math':'pow'(2, 10)
    outcome: "1024.0"

  - id: builtins.math.pow.zero-to-zero
    rules: [core.call.builtin]
    about: Zero to the power zero is one.
    program: |
      call 'math':'pow'(0, 0)
    outcome: "1.0"

  - id: builtins.math.pow.complex
    rules: [core.call.builtin]
    about: A negative base has no fractional powers.
    program: |
      call 'math':'pow'(-8, 0.5)
    outcome: "exception error: badarith"

  - id: builtins.math.exp.zero
    rules: [core.call.builtin]
    about: The exponential is one at zero.
    program: |
      call 'math':'exp'(0)
    outcome: "1.0"

  - id: builtins.math.exp.overflow
    rules: [core.call.builtin]
    about: A result that is too large for a float is an error.
    program: |
      call 'math':'exp'(1000)
    outcome: "exception error: badarith"

  - id: builtins.math.log.one
    rules: [core.call.builtin]
    about: The logarithm of one is zero.
    program: |
      call 'math':'log'(1)
    outcome: "0.0"

  - id: builtins.math.log.zero
    rules: [core.call.builtin]
    about: The logarithm of zero is an error, and not an infinity.
    program: |
      call 'math':'log'(0)
    outcome: "exception error: badarith"

  - id: builtins.math.log2.power
    rules: [core.call.builtin]
    about: A power of two has an exact logarithm.
    program: |
      call 'math':'log2'(8)
    outcome: "3.0"

  - id: builtins.math.log2.negative
    rules: [core.call.builtin]
    about: A negative number has no logarithm.
    program: |
      call 'math':'log2'(-8)
    outcome: "exception error: badarith"

  - id: builtins.math.log10.power
    rules: [core.call.builtin]
    about: A power of ten has an exact logarithm.
    program: |
      call 'math':'log10'(1000)
    outcome: "3.0"

  - id: builtins.math.log10.huge-integer
    rules: [core.call.builtin]
    about: The argument must fit a float, even if the result would.
    program: |
      call 'math':'log10'(call 'erlang':'bsl'(1, 1024))
    outcome: "exception error: badarith"

  - id: builtins.math.floor.float
    rules: [core.call.builtin]
    about: Unlike `erlang:floor/1`, it gives a float.
    program: |
      call 'math':'floor'(-2.5)
    outcome: "-3.0"

  - id: builtins.math.floor.atom
    rules: [core.call.builtin]
    about: Only a number has a floor.
    program: |
      call 'math':'floor'('a')
    outcome: "exception error: badarg"

  - id: builtins.math.ceil.negative-zero
    rules: [core.call.builtin]
    about: A small negative number rounds up to negative zero.
    program: |
      call 'math':'ceil'(-0.5)
    outcome: "-0.0"

  - id: builtins.math.ceil.atom
    rules: [core.call.builtin]
    about: Only a number has a ceiling.
    program: |
      call 'math':'ceil'('a')
    outcome: "exception error: badarg"

  - id: builtins.math.fmod.sign
    rules: [core.call.builtin]
    about: The remainder has the sign of the dividend.
    program: |
      call 'math':'fmod'(-7.5, 2)
    outcome: "-1.5"

  - id: builtins.math.fmod.zero
    rules: [core.call.builtin]
    about: The divisor must not be zero.
    program: |
      call 'math':'fmod'(1, 0)
    outcome: "exception error: badarith"

  - id: builtins.math.sin.right-angle
    rules: [core.call.builtin]
    about: Angles are in radians.
    program: |
      call 'math':'sin'(1.5707963267948966)
    outcome: "1.0"

  - id: builtins.math.sin.atom
    rules: [core.call.builtin]
    about: An angle is a number.
    program: |
      call 'math':'sin'('a')
    outcome: "exception error: badarg"

  - id: builtins.math.cos.half-turn
    rules: [core.call.builtin]
    about: The cosine is least at π.
    program: |
      call 'math':'cos'(3.141592653589793)
    outcome: "-1.0"

  - id: builtins.math.cos.list
    rules: [core.call.builtin]
    about: A list is no angle.
    program: |
      call 'math':'cos'([])
    outcome: "exception error: badarg"

  - id: builtins.math.tan.negative-zero
    rules: [core.call.builtin]
    about: The tangent keeps the sign of a zero.
    program: |
      call 'math':'tan'(-0.0)
    outcome: "-0.0"

  - id: builtins.math.tan.tuple
    rules: [core.call.builtin]
    about: A tuple is no angle.
    program: |
      call 'math':'tan'({})
    outcome: "exception error: badarg"

  - id: builtins.math.asin.one
    rules: [core.call.builtin]
    about: The end of the domain belongs to it.
    program: |
      call 'math':'asin'(1)
    outcome: "1.5707963267948966"

  - id: builtins.math.asin.outside
    rules: [core.call.builtin]
    about: No angle has a sine above one.
    program: |
      call 'math':'asin'(1.5)
    outcome: "exception error: badarith"

  - id: builtins.math.acos.minus-one
    rules: [core.call.builtin]
    about: The result goes up to π.
    program: |
      call 'math':'acos'(-1)
    outcome: "3.141592653589793"

  - id: builtins.math.acos.outside
    rules: [core.call.builtin]
    about: No angle has a cosine below minus one.
    program: |
      call 'math':'acos'(-2)
    outcome: "exception error: badarith"

  - id: builtins.math.atan.large
    rules: [core.call.builtin]
    about: The result tends to a right angle.
    program: |
      call 'math':'atan'(1.0e300)
    outcome: "1.5707963267948966"

  - id: builtins.math.atan.infinity
    rules: [core.call.builtin]
    about: The atom `infinity` is no number.
    program: |
      call 'math':'atan'('infinity')
    outcome: "exception error: badarg"

  - id: builtins.math.atan2.order
    rules: [core.call.builtin]
    about: The vertical coordinate comes first.
    program: |
      call 'math':'atan2'(0, -1)
    outcome: "3.141592653589793"

  - id: builtins.math.atan2.origin
    rules: [core.call.builtin]
    about: The origin has the angle zero, and is no error.
    program: |
      call 'math':'atan2'(0, 0)
    outcome: "0.0"

  - id: builtins.math.atan2.atom
    rules: [core.call.builtin]
    about: The second coordinate must be a number too.
    program: |
      call 'math':'atan2'(1, 'a')
    outcome: "exception error: badarg"

  - id: builtins.math.sinh.negative-zero
    rules: [core.call.builtin]
    about: The function is odd, at zero too.
    program: |
      call 'math':'sinh'(-0.0)
    outcome: "-0.0"

  - id: builtins.math.sinh.overflow
    rules: [core.call.builtin]
    about: A result can overflow downwards.
    program: |
      call 'math':'sinh'(-1000)
    outcome: "exception error: badarith"

  - id: builtins.math.cosh.zero
    rules: [core.call.builtin]
    about: The least value is one.
    program: |
      call 'math':'cosh'(0)
    outcome: "1.0"

  - id: builtins.math.cosh.overflow
    rules: [core.call.builtin]
    about: A result can overflow upwards.
    program: |
      call 'math':'cosh'(1000)
    outcome: "exception error: badarith"

  - id: builtins.math.tanh.large
    rules: [core.call.builtin]
    about: The result stays in range where `sinh` and `cosh` overflow.
    program: |
      call 'math':'tanh'(1000)
    outcome: "1.0"

  - id: builtins.math.tanh.atom
    rules: [core.call.builtin]
    about: It wants a number.
    program: |
      call 'math':'tanh'('a')
    outcome: "exception error: badarg"

  - id: builtins.math.asinh.zero
    rules: [core.call.builtin]
    about: The inverse passes through the origin.
    program: |
      call 'math':'asinh'(0)
    outcome: "0.0"

  - id: builtins.math.asinh.atom
    rules: [core.call.builtin]
    about: Every number is in the domain, but nothing else is.
    program: |
      call 'math':'asinh'('a')
    outcome: "exception error: badarg"

  - id: builtins.math.acosh.one
    rules: [core.call.builtin]
    about: The domain starts at one.
    program: |
      call 'math':'acosh'(1)
    outcome: "0.0"

  - id: builtins.math.acosh.negative
    rules: [core.call.builtin]
    about: A large negative number is outside the domain too.
    program: |
      call 'math':'acosh'(-65535)
    outcome: "exception error: badarith"

  - id: builtins.math.atanh.zero
    rules: [core.call.builtin]
    about: The inverse passes through the origin.
    program: |
      call 'math':'atanh'(0)
    outcome: "0.0"

  - id: builtins.math.atanh.one
    rules: [core.call.builtin]
    about: The end of the domain does not belong to it.
    program: |
      call 'math':'atanh'(1)
    outcome: "exception error: badarith"

  - id: builtins.math.erf.far
    rules: [core.call.builtin]
    about: Far below zero the function is minus one.
    program: |
      call 'math':'erf'(-10)
    outcome: "-1.0"

  - id: builtins.math.erf.atom
    rules: [core.call.builtin]
    about: It wants a number.
    program: |
      call 'math':'erf'('a')
    outcome: "exception error: badarg"

  - id: builtins.math.erfc.far
    rules: [core.call.builtin]
    about: Far below zero the complement is two.
    program: |
      call 'math':'erfc'(-10)
    outcome: "2.0"

  - id: builtins.math.erfc.atom
    rules: [core.call.builtin]
    about: The complement wants a number as well.
    program: |
      call 'math':'erfc'('a')
    outcome: "exception error: badarg"
