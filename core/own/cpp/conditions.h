#pragma once

#include "core/own/cpp/tokens.h"

namespace gridstep::own::cpp {

/// How tightly a binary operator binds, from 1 for `||`. It is 0 for anything else.
int precedenceOf(std::string_view symbol);

/// What an `#if` comes to, once its macros have been expanded.
bool holds(const Tokens &condition);

} // namespace gridstep::own::cpp
