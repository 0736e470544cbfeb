#pragma once

#include "site/Draft.h"

#include <QDialog>

namespace tenure::ui {

/// Shows the user's edit beside someone else's that clashes with it, and lets one prevail. What does not
/// clash is kept from both.
class ClashDialog : public QDialog
{
    Q_OBJECT

public:
    ClashDialog(site::Draft &draft, const Target &target, QWidget *parent);
};

/// The first target of the draft's problems that is a clash.
std::optional<Target> firstClash(const Problems &problems);

} // namespace tenure::ui
