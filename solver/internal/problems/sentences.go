package problems

// Sentences that several statements share.
var (
	cornerToCorner = t("Go from the top-left cell to the bottom-right one, moving up, down, left or right.",
		"왼쪽 위 칸에서 오른쪽 아래 칸까지 상하좌우로 한 칸씩 움직입니다.")
	countCells = t("Find the shortest route. Its length is its number of cells, the first and the last included.",
		"최단 경로를 구합니다. 경로의 길이는 출발 칸과 도착 칸을 포함한 칸의 수입니다.")
	printCells = t("Output: the number of cells on the shortest route, or -1 if there is none.",
		"출력: 최단 경로의 칸 수를 출력합니다. 길이 없으면 -1을 출력합니다.")
	returnCells = t("Output: it returns the number of cells on the shortest route, or -1 if there is none.",
		"출력: 최단 경로의 칸 수를 반환합니다. 길이 없으면 -1을 반환합니다.")
	printMoves = t("Output: the fewest moves, or -1 if there is no route.",
		"출력: 최소 이동 횟수를 출력합니다. 길이 없으면 -1을 출력합니다.")
	returnMoves = t("Output: it returns the fewest moves, or -1 if there is no route.",
		"출력: 최소 이동 횟수를 반환합니다. 길이 없으면 -1을 반환합니다.")
	loseHeat = t("Entering a cell loses the heat written in it; the first cell loses none. Find the least total.",
		"칸에 들어갈 때마다 적힌 수만큼 열을 잃습니다. 출발 칸은 세지 않습니다. 열 손실의 최소 합을 구합니다.")
	readHeat = t("Input: a line of digits from 1 to 9 for each row, with no spaces and no size before them. There are up to about 141 rows and columns, and always a route.",
		"입력: 1~9의 숫자로 된 격자가 한 줄에 한 행씩 공백 없이 주어지고, 크기는 따로 주어지지 않습니다. 행과 열은 각각 최대 141개 정도이고, 길은 항상 있습니다.")
	printHeat = t("Output: the least heat loss.", "출력: 최소 열 손실을 출력합니다.")
)
