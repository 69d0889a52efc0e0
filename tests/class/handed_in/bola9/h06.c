#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <conio.h>
#include <windows.h>

int X[10],Y[10];

void poner(int x,int y,int c)
{
    COORD p={x,y};
    SetConsoleCursorPosition(GetStdHandle(STD_OUTPUT_HANDLE),p);
    putchar(c);
}
void marco()
{
    int i;
    for(i=0;i<70;i++){
        poner(i,2,196);
        poner(i,21,196);
    }
    for(i=3;i<21;i++){
        poner(0,i,179);
        poner(69,i,179);
    }
    poner(0,2,219); poner(35,2,219); poner(69,2,219);
    poner(0,21,219); poner(35,21,219); poner(69,21,219);
}
void bolitas()
{
    int i;
    for(i=9;i>=1;i--) poner(X[i],Y[i],'0'+i);
    fflush(stdout);
}
int main()
{
    int i,t,a,b,choques;
    srand(time(NULL));
    system("cls");
    printf("AVANCE BILLAR   flechas = golpear   ESC = salir");
    for(i=1;i<=9;i++){
        X[i]=2+rand()%66;
        Y[i]=4+rand()%16;
    }
    marco();
    bolitas();
    while((t=getch())!=27){
        if(t!=224) continue;
        t=getch();
        if(t==72){a=-1;b=-1;}
        else if(t==80){a=1;b=1;}
        else if(t==75){a=-1;b=1;}
        else if(t==77){a=1;b=-1;}
        else continue;
        choques=0;
        while(choques<3){
            if(X[1]+a<1||X[1]+a>68){a=-a;choques++;continue;}
            if(Y[1]+b<3||Y[1]+b>20){b=-b;choques++;continue;}
            poner(X[1],Y[1],' ');
            X[1]+=a;
            Y[1]+=b;
            bolitas();
            Sleep(40);
        }
    }
    poner(0,23,'\n');
    printf("chau\n");
    return 0;
}
