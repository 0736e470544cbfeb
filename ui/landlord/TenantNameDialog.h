#pragma once

#include "landlord/Values.h"

class QWidget;

namespace tenure::ui {

struct NameRequest {
    QString title;
    QString verb; ///< On the button.
    QString note;
    QString suggestion;
};

/// Asks for a name that a tenant can have and none in the file has, and passes it to `use`.
void askTenantName(QWidget *parent, const landlord::Values &values, const NameRequest &request,
                   const std::function<void(const QString &)> &use);

} // namespace tenure::ui
