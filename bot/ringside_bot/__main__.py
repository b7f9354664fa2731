from ringside_bot.cli import main

main()
