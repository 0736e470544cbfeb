#pragma once

#include "Pane.h"
#include "ui/widgets/Forms.h"

namespace tenure::ui {

/// A pane whose controls come and go, and which Tab still goes through in the order of its layout.
class FormPane : public Pane
{
    Q_OBJECT

public:
    using Pane::Pane;

protected:
    bool focusNextPrevChild(bool next) override
    {
        orderTabsByLayout(this);
        return Pane::focusNextPrevChild(next);
    }
};

} // namespace tenure::ui
