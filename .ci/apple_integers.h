#pragma once

// On macOS and Windows, 64-bit integers are "long long", where glibc's are "long". These stand in
// for glibc's definitions, so that code which takes Count for ptrdiff_t fails here as well.
#define _BITS_STDINT_INTN_H 1
#define _BITS_STDINT_UINTN_H 1
#include <bits/types.h>

using int8_t = signed char;
using int16_t = short;
using int32_t = int;
using int64_t = long long;
using uint8_t = unsigned char;
using uint16_t = unsigned short;
using uint32_t = unsigned;
using uint64_t = unsigned long long;
