#pragma once

#include "site/GatewaySignIn.h"

namespace tenure::ui {

/// The desktop's keychain. Where there is none, nothing is kept, and `failed` is told why.
site::Keychain systemKeychain(QObject *context, const std::function<void(const Error &)> &failed);

} // namespace tenure::ui
