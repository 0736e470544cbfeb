#pragma once

#include "site/Connection.h"

#include <QLabel>

namespace tenure::ui {

/// A colour that a site can have.
struct SiteColour {
    /// Transparent for a key that is not among siteColours().
    static SiteColour of(const QString &key);

    /// A disc of it.
    QIcon icon() const;

    QString key; ///< As in the SiteSettings.
    QString title;
    QColor colour = Qt::transparent;
    QString symbol; ///< Shows it where only text can go.
};

QList<SiteColour> siteColours();

/// The site's name and colour, for a window's title.
QString siteTitle(const site::Connection &connection);

/// The site's name on its colour.
class SiteTag : public QLabel
{
    Q_OBJECT

public:
    explicit SiteTag(const site::Connection &connection);

    /// Reads the SiteSettings again.
    void refresh();
    QColor colour() const { return m_colour; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QString m_key;
    QString m_context;
    QColor m_colour;
};

} // namespace tenure::ui
