"""What both front ends ask of a campaign: orders, scenes and sheets."""
