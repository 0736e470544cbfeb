#pragma once

#include "site/Draft.h"

namespace tenure::ui {

/// Drafts text that the user has typed over `edit.before`. What has changed under it meanwhile is merged in;
/// where that touches the same lines, the edit stays as a clash for the user to settle.
inline void takeTyped(site::Draft &draft, const Edit &edit)
{
    if (edit.before == draft.value(edit.target))
        draft.set(edit.target, edit.after);
    else if (!draft.apply({{}, {edit}}))
        draft.insert(edit);
}

} // namespace tenure::ui
