/* The words of lab3's descriptor. */
#ifndef GRIDLAB_LAB3_MESSAGES_H
#define GRIDLAB_LAB3_MESSAGES_H

#include "base/text.h"

TEXT(msg_lab3_title, "Laboratory 3", "연구소 3")
TEXT(msg_lab3_summary, "activate M viruses so that every empty cell is infected soonest",
     "바이러스 M개를 활성화해 모든 빈 칸에 가장 빨리 퍼뜨리기")
TEXT(msg_lab3_score, "seconds", "걸린 시간(초)")
TEXT(msg_lab3_witness, "active viruses", "활성 바이러스")

TEXT(msg_lab3_too_few_viruses, "M is {0}, but only {1} {1|cell holds|cells hold} a 2",
     "M의 값이 {0}인데 2가 적힌 칸은 {1}개뿐입니다")
TEXT(msg_lab3_many_viruses, "{0} cells hold a 2, but the judge allows at most {1}",
     "2가 적힌 칸이 {0}개입니다. 문제의 제한은 {1}개 이하입니다")
TEXT(msg_lab3_too_many_viruses, "{0} cells hold a 2, but gridlab takes at most {1}",
     "2가 적힌 칸이 {0}개입니다. gridlab은 {1}개까지만 다룹니다")

#endif
