#pragma once

#include <QWidget>

namespace tenure::ui {

class NodeBrowser;

/// "Select 16 free nodes like these": a count and a button. Its one action does what the button does.
class LikeThese : public QWidget
{
    Q_OBJECT

public:
    /// The models are the browser's selection or, without one, `fallback`.
    LikeThese(NodeBrowser &browser, const QStringList &fallback = {});
};

} // namespace tenure::ui
