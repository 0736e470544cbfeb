#include "Pane.h"

#include "site/Rights.h"

namespace tenure::ui {

void Pane::keepCurrent(site::Parts parts, const std::function<void()> &refresh)
{
    const auto whenVisible = [this, refresh, id = ++m_refreshers] {
        if (isVisible())
            refresh();
        else
            m_missed.insert(id, refresh);
    };
    connect(&site(), &site::Site::changed, this, [parts, whenVisible](site::Parts changed) {
        if (changed.testAnyFlags(parts))
            whenVisible();
    });
    connect(&site(), &site::Site::problemsChanged, this, whenVisible);
    connect(&site().rights(), &site::Rights::changed, this, whenVisible);
    connect(&draft(), &site::Draft::changed, this, whenVisible);
    connect(&draft(), &site::Draft::problemsChanged, this, whenVisible);
    refresh();
}

void Pane::showEvent(QShowEvent *event)
{
    for (const auto &refresh : std::exchange(m_missed, {}))
        refresh();
    QWidget::showEvent(event);
}

} // namespace tenure::ui
