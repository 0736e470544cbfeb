#pragma once

#include "Theme.h"

#include <QLabel>

namespace tenure::ui {

/// A status in a word, with its tone's shape and colour.
class Badge : public QLabel
{
    Q_OBJECT

public:
    Badge();

    void setStatus(Tone tone, const QString &word, const QString &explanation = {});
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Tone m_tone = Tone::Neutral;
};

} // namespace tenure::ui
