#include "InputLock.h"

#include "ui/widgets/Labels.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace tenure::ui {
namespace {

/// A locked control's own tooltip and description.
constexpr auto unlockedTexts = "unlockedTexts";

QList<QWidget *> controlsIn(QWidget *area)
{
    if (qobject_cast<QAbstractButton *>(area) || qobject_cast<QComboBox *>(area) || qobject_cast<QLineEdit *>(area) ||
        qobject_cast<QPlainTextEdit *>(area))
        return {area};
    QList<QWidget *> controls;
    for (QWidget *child : area->findChildren<QWidget *>(Qt::FindDirectChildrenOnly)) {
        if (!child->isWindow())
            controls += controlsIn(child);
    }
    return controls;
}

bool isInert(const QWidget *control)
{
    return control->testAttribute(Qt::WA_ForceDisabled) || control->property("readOnly").toBool();
}

void setInert(QWidget *control, bool inert)
{
    if (auto *line = qobject_cast<QLineEdit *>(control)) {
        line->setReadOnly(inert);
        line->setFrame(!inert);
    } else if (auto *text = qobject_cast<QPlainTextEdit *>(control)) {
        text->setReadOnly(inert);
        text->setTextInteractionFlags(text->textInteractionFlags() | Qt::TextSelectableByKeyboard);
    } else {
        control->setDisabled(inert);
    }
}

} // namespace

InputLock::InputLock(QList<QWidget *> areas, QString reason) : m_areas(std::move(areas)), m_reason(std::move(reason))
{
    for (QWidget *area : std::as_const(m_areas)) {
        for (QWidget *control : controlsIn(area)) {
            const QStringList texts = control->property(unlockedTexts).toStringList();
            if (texts.isEmpty())
                continue;
            setInert(control, false);
            control->setToolTip(texts.first());
            control->setAccessibleDescription(texts.last());
            control->setProperty(unlockedTexts, {});
        }
    }
}

InputLock::~InputLock()
{
    if (m_reason.isEmpty())
        return;
    for (QWidget *area : std::as_const(m_areas)) {
        for (QWidget *control : controlsIn(area)) {
            if (isInert(control))
                continue;
            setInert(control, true);
            control->setProperty(unlockedTexts, QStringList{control->toolTip(), control->accessibleDescription()});
            control->setToolTip(plainTip(m_reason));
            control->setAccessibleDescription(m_reason);
        }
    }
}

} // namespace tenure::ui
