#include <iostream>
#include <windows.h>
#include <conio.h>
#include <time.h>
using namespace std;
int px[9],py[9];
void gotoxy(int x,int y)
{
    HANDLE h=GetStdHandle(STD_OUTPUT_HANDLE);
    COORD d;
    d.X=x;
    d.Y=y;
    SetConsoleCursorPosition(h,d);
}
void marco()
{
    for(int i=0;i<=70;i++)
    {
        gotoxy(i,0); cout<<"-";
        gotoxy(i,20); cout<<"-";
    }
    for(int i=0;i<=20;i++)
    {
        gotoxy(0,i); cout<<"|";
        gotoxy(70,i); cout<<"|";
    }
    for(int i=0;i<=70;i+=35)
    {
        gotoxy(i,0); cout<<(char)219;
        gotoxy(i,20); cout<<(char)219;
    }
}
int main()
{
    srand(time(NULL));
    system("cls");
    marco();
    for(int i=0;i<9;i++)
    {
        px[i]=rand()%66+2;
        py[i]=rand()%17+2;
        gotoxy(px[i],py[i]); cout<<i+1;
    }
    gotoxy(0,22); cout<<"Flechas para lanzar, ESC para salir";
    int t;
    while((t=getch())!=27)
    {
        int dx,dy,r=0;
        if(t==72){dx=1;dy=-1;}
        else if(t==80){dx=-1;dy=1;}
        else if(t==75){dx=-1;dy=-1;}
        else if(t==77){dx=1;dy=1;}
        else continue;
        while(r<3)
        {
            if(px[0]+dx<1||px[0]+dx>69){dx=-dx;r++;continue;}
            if(py[0]+dy<1||py[0]+dy>19){dy=-dy;r++;continue;}
            gotoxy(px[0],py[0]); cout<<" ";
            px[0]+=dx; py[0]+=dy;
            for(int i=8;i>=0;i--){ gotoxy(px[i],py[i]); cout<<i+1; }
            Sleep(40);
        }
    }
    return 0;
}
