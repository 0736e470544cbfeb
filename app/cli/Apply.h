#pragma once

#include "Invocation.h"

namespace tenure::cli {

/// Plans the invocation's draft, prints the plan, asks, and runs it, as the options say. `locate` may
/// give problems their place in the user's files.
Task<Exit> applyDraft(Invocation &invocation, std::function<void(Problems &)> locate = {});

QJsonArray progressJson(const QList<change::Progress> &steps);
/// A change as a script if --output asks for one, else as Markdown.
QString exportText(Invocation &invocation, const journal::Record &change);

} // namespace tenure::cli
