#!/bin/sh
# Stands in for OTP's escript in the tests of loading. Its arguments are: script, form, file, output.
read -r core < "$3"
echo "$core" > "$4"
echo "$3" >> translations
