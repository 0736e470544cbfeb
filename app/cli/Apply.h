#pragma once

#include "Invocation.h"

namespace tenure::cli {

/// Plans the invocation's draft, prints the plan, asks, and runs it, as the options say. `locate` may
/// give problems their place in the user's files.
Task<Exit> applyDraft(Invocation &invocation, std::function<void(Problems &)> locate = {});

} // namespace tenure::cli
