"""Every sentence, in Korean and English. The page imports the same JSON files."""

from hanpan.locales.catalog import LANGUAGES, add_folder, has, say

__all__ = ["LANGUAGES", "add_folder", "has", "say"]
