#pragma once

#include <QToolButton>

namespace tenure::ui {

/// One pane's button in the narrow bar at the window's edge.
class ModeButton : public QToolButton
{
    Q_OBJECT

public:
    explicit ModeButton(QAction *action);

    /// Marks the pane as holding edits.
    void setEdited(bool edited);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    bool m_edited = false;
};

} // namespace tenure::ui
