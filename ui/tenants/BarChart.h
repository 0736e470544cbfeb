#pragma once

#include <QWidget>

namespace tenure::ui {

/// Labelled horizontal bars with their numbers.
class BarChart : public QWidget
{
    Q_OBJECT

public:
    struct Bar {
        bool operator==(const Bar &) const = default;

        QString label;
        int value = 0;
        bool isTenant = false; ///< Gives it that tenant's colour, and makes it a link.
    };

    explicit BarChart(const QString &accessibleName);

    /// Shows the largest, and sums up the rest.
    void setBars(QList<Bar> bars);

signals:
    void tenantClicked(const QString &name);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;

private:
    QList<Bar> m_bars;
};

} // namespace tenure::ui
