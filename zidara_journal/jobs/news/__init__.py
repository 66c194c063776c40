"""What one site shows that another doesn't."""

from zidara_journal.jobs.news.compare import is_anything_withdrawn, news_of, own_news
from zidara_journal.jobs.news.items import Item, News, by_folder

__all__ = ["Item", "News", "by_folder", "is_anything_withdrawn", "news_of", "own_news"]
